# The compiler settings of every target. Without contraction, arithmetic is the same on every processor.
function(chutes_compile target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CHUTES_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
                         -Wno-missing-field-initializers $<$<BOOL:${CHUTES_WARNINGS_AS_ERRORS}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 warns wrongly of overlap in std::string's own operator+.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # clang warns of a deprecated call inside libstdc++ 12's own std::stable_sort.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
endfunction()

# Lets a target include the headers that these layers share inside the project and never install.
function(chutes_use_internals target)
  foreach(layer ${ARGN})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/${layer}/internal)
  endforeach()
endfunction()

# One layer, chutes::NAME. It sees only the layers that it USES.
function(chutes_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;LINKS")
  set(target chutes_${name})
  list(TRANSFORM arg_SOURCES PREPEND src/)
  add_library(${target} STATIC ${arg_SOURCES})
  add_library(chutes::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  chutes_compile(${target})
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  # A project that fetches this one may have no build type, which would leave the kernels unoptimised.
  target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O3 -DNDEBUG>)
  chutes_use_internals(${target} ${name} ${arg_USES})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  list(TRANSFORM arg_USES PREPEND chutes::)
  target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE Boost::headers fmt::fmt ${arg_LINKS})
endfunction()
