find_package(nlohmann_json 3.10 CONFIG REQUIRED)

chutes_layer(runner
  SOURCES checkpoint.cpp cluster.cpp earlier_run.cpp experiment_file.cpp folder_lock.cpp format_1.cpp plan.cpp
          results_folder.cpp run_experiment.cpp schedule.cpp task.cpp
  USES base game boards sim strategy compare optimize fields app report commands
  LINKS nlohmann_json::nlohmann_json)

if(CHUTES_WITH_MPI AND CHUTES_BUILD_PROGRAM)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX QUIET)
endif()
if(MPI_CXX_FOUND)
  chutes_module(mpi runner mpi_module.cpp MPI::MPI_CXX)
endif()
