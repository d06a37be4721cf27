find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(nlohmann_json 3.10 CONFIG REQUIRED)

# The build tree mirrors the installed one, so one relative path finds the MPI module in both.
set(CHUTES_MODULE_DIR lib/chutes)
set(CHUTES_MODULE_DIR ${CHUTES_MODULE_DIR} PARENT_SCOPE)

# All but main, so that tests and fuzzers can link it.
add_library(chutes_cli STATIC
  commands/analyse.cpp commands/generate.cpp commands/play.cpp commands/run.cpp
  describe/describe.cpp describe/detail.cpp describe/lengths.cpp describe/many.cpp describe/optimum.cpp
  describe/piece.cpp describe/race.cpp describe/sweep.cpp
  experiment/checkpoint.cpp experiment/cluster.cpp experiment/experiment_file.cpp experiment/plan.cpp
  experiment/results_folder.cpp experiment/schedule.cpp experiment/task.cpp
  options/help.cpp options/keywords.cpp options/option_table.cpp options/program_options.cpp
  options/settings.cpp options/value_parsers.cpp
  output/axis.cpp output/board_svg.cpp output/chart_svg.cpp output/csv_writer.cpp output/html_writer.cpp
  output/json_writer.cpp output/text_writer.cpp
  play/keyboard.cpp play/odds.cpp play/screen.cpp play/table_game.cpp
  results/evaluate.cpp results/fields.cpp results/illustrate.cpp results/report.cpp results/wording.cpp
  system/file.cpp system/interrupt.cpp system/output.cpp system/progress_bar.cpp system/terminal_text.cpp)
chutes_compile(chutes_cli)
set_target_properties(chutes_cli PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources chutes_cli SOURCES)
foreach(source ${sources})
  cmake_path(GET source PARENT_PATH folder)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
target_include_directories(chutes_cli PUBLIC .)
foreach(layer game sim analysis optimize)
  target_include_directories(chutes_cli PUBLIC ${PROJECT_SOURCE_DIR}/${layer}/internal)
endforeach()
target_compile_definitions(chutes_cli PUBLIC CHUTES_VERSION="${PROJECT_VERSION}"
                                      PRIVATE CHUTES_MPI_MODULE="../${CHUTES_MODULE_DIR}/mpi.so")
target_link_libraries(chutes_cli PUBLIC chutes::chutes Boost::headers fmt::fmt nlohmann_json::nlohmann_json TBB::tbb
                                 PRIVATE Boost::program_options ${CMAKE_DL_LIBS})

add_executable(chutes_program main.cpp)
chutes_compile(chutes_program)
set_target_properties(chutes_program PROPERTIES OUTPUT_NAME chutes)
target_link_libraries(chutes_program PRIVATE chutes_cli)
add_custom_command(TARGET chutes_program POST_BUILD BYPRODUCTS chutes.1 chutes.bash
                   COMMAND chutes_program --man > chutes.1 COMMAND chutes_program --bash-completion > chutes.bash)

if(CHUTES_WITH_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX QUIET)
endif()
if(MPI_CXX_FOUND)
  add_library(chutes_mpi MODULE experiment/mpi_module.cpp)
  chutes_compile(chutes_mpi)
  set_target_properties(chutes_mpi PROPERTIES PREFIX "" OUTPUT_NAME mpi
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CHUTES_MODULE_DIR})
  target_include_directories(chutes_mpi PRIVATE .)
  target_link_libraries(chutes_mpi PRIVATE MPI::MPI_CXX)
  add_dependencies(chutes_program chutes_mpi)
endif()
