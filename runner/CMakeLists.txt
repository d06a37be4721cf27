find_package(nlohmann_json 3.10 CONFIG REQUIRED)

# The build tree mirrors the installed one, so one relative path finds the MPI module in both.
set(CHUTES_MODULE_DIR lib/chutes)
set(CHUTES_MODULE_DIR ${CHUTES_MODULE_DIR} PARENT_SCOPE)

chutes_layer(runner
  SOURCES checkpoint.cpp cluster.cpp earlier_run.cpp experiment_file.cpp folder_lock.cpp format_1.cpp plan.cpp
          results_folder.cpp run_experiment.cpp schedule.cpp task.cpp
  USES base game boards sim optimize app report
  LINKS nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_compile_definitions(chutes_layer_runner PRIVATE CHUTES_MPI_MODULE="../${CHUTES_MODULE_DIR}/mpi.so")

if(CHUTES_WITH_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX QUIET)
endif()
if(MPI_CXX_FOUND)
  add_library(chutes_mpi MODULE mpi_module.cpp)
  chutes_compile(chutes_mpi)
  chutes_sees(chutes_mpi runner)
  set_target_properties(chutes_mpi PROPERTIES PREFIX "" OUTPUT_NAME mpi
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CHUTES_MODULE_DIR})
  target_link_libraries(chutes_mpi PRIVATE MPI::MPI_CXX)
  add_dependencies(chutes_layer_runner chutes_mpi)
endif()
