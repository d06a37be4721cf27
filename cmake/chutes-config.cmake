# Read by find_package(chutes). It defines chutes::chutes, and a target for each layer.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/chutes-targets.cmake)
