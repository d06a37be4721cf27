# The compiler settings of every target. Without contraction, arithmetic is the same on every processor.
function(chutes_compile target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CHUTES_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
                         -Wno-missing-field-initializers $<$<BOOL:${CHUTES_WARNINGS_AS_ERRORS}>:-Werror>)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Wshorten-64-to-32)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 warns wrongly of overlap and overflow in std::string's own operator+.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # clang warns of a deprecated call inside libstdc++ 12's own std::stable_sort.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
endfunction()

# Lets a target include the headers of these layers, by their paths from the root. Each layer has an include
# folder that holds a link to that layer alone, so a header of any other is not found.
function(chutes_sees target)
  foreach(layer ${ARGN})
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/layers/${layer})
  endforeach()
endfunction()

function(chutes_link_headers layer)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  set(link ${PROJECT_BINARY_DIR}/layers/${layer}/${folder})
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${link} SYMBOLIC)
endfunction()

# The layers with inner loops, which at -O1 run a tenth to a fifth slower.
set(CHUTES_HOT_LAYERS game sim exact optimize design)
# A project that fetches this one may have no build type, which would leave the kernels unoptimised.
set(CHUTES_IS_RELEASE $<OR:$<CONFIG:Release>,$<CONFIG:>>)

if(EMSCRIPTEN)
  set(CHUTES_COLD_LEVEL -Os)
else()
  set(CHUTES_COLD_LEVEL -O1 -fstrict-aliasing -ftree-vectorize)
  set(CHUTES_LINKAGE -fPIC -fno-semantic-interposition)
endif()

# The settings that the layers and their precompiled headers must share. Outside CHUTES_HOT_LAYERS, -O1 takes half the
# time to optimise and costs little at work. g++ mixes the levels if a precompiled header has another.
function(chutes_compile_layer target)
  chutes_compile(${target})
  target_compile_options(${target} PRIVATE ${CHUTES_LINKAGE} $<$<CONFIG:>:-O3 -DNDEBUG>)
  target_link_libraries(${target} PRIVATE fmt::fmt)
  string(REPLACE chutes_layer_ "" layer ${target})
  if(layer IN_LIST CHUTES_HOT_LAYERS)
    return()
  endif()
  target_compile_options(${target} PRIVATE "$<${CHUTES_IS_RELEASE}:${CHUTES_COLD_LEVEL}>")
  if(TARGET chutes_common_headers AND NOT target STREQUAL chutes_common_headers)
    target_precompile_headers(${target} REUSE_FROM chutes_common_headers)
  endif()
endfunction()

# Headers that nearly every other layer parses. A launcher such as ccache cannot cache what uses them precompiled.
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(chutes_common_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  chutes_compile_layer(chutes_common_headers)
  target_precompile_headers(chutes_common_headers PRIVATE <algorithm> <atomic> <chrono> <cmath> <deque> <filesystem>
                            <functional> <map> <memory> <mutex> <numeric> <optional> <ranges> <span> <thread> <variant>
                            <vector> <fmt/format.h> <fmt/ranges.h>)
endif()

# The current folder as the library chutes_layer_NAME. It sees only the layers that it USES, and those must
# come before it. Public headers are in its include/.
function(chutes_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;LINKS")
  set(target chutes_layer_${name})
  add_library(${target} STATIC ${arg_SOURCES})
  set_target_properties(${target} PROPERTIES EXPORT_NAME layer_${name})
  chutes_compile_layer(${target})
  chutes_link_headers(${name})
  chutes_sees(${target} ${name} ${arg_USES})
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/include)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                                $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  endif()
  foreach(used ${arg_USES})
    if(NOT TARGET chutes_layer_${used})
      message(FATAL_ERROR "the layer ${name} cannot use ${used}, which does not come before it")
    endif()
    target_link_libraries(${target} PUBLIC chutes_layer_${used})
  endforeach()
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:Boost::headers> ${arg_LINKS})
endfunction()

# A source that Highway includes once for each vector target, with these definitions. Processors with SSSE3 but not
# SSE4 date from before 2012, and run the scalar code.
function(chutes_vector_file source)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=HWY_SSSE3;${ARGN}")
endfunction()

# The build tree mirrors the installed one, so one relative path finds the modules in both.
set(CHUTES_MODULE_DIR lib/chutes)
if(SKBUILD)
  set(CHUTES_MODULE_DIR chutes)
endif()

# chutes_NAME, which `layer` loads when it needs `library`.
function(chutes_module name layer source library)
  add_library(chutes_${name} MODULE ${source})
  chutes_compile(chutes_${name})
  chutes_sees(chutes_${name} ${layer})
  set_target_properties(chutes_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CHUTES_MODULE_DIR})
  target_link_libraries(chutes_${name} PRIVATE ${library})
  add_dependencies(chutes_layer_${layer} chutes_${name})
  install(TARGETS chutes_${name} DESTINATION ${CHUTES_MODULE_DIR})
endfunction()

# chutes::NAME, for other projects: these layers and all that they use.
function(chutes_public_target name target)
  add_library(${target} INTERFACE)
  add_library(chutes::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  list(TRANSFORM ARGN PREPEND chutes_layer_)
  target_link_libraries(${target} INTERFACE ${ARGN})
endfunction()
