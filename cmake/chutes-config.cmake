# Read by find_package(chutes). It defines chutes::chutes, and the targets for its parts.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
chutes_find_dependencies(chutes_MISSING)
if(chutes_MISSING)
  set(chutes_FOUND FALSE)
  set(chutes_NOT_FOUND_MESSAGE "chutes needs the development files of: ${chutes_MISSING}")
  return()
endif()
include(${CMAKE_CURRENT_LIST_DIR}/chutes-targets.cmake)
