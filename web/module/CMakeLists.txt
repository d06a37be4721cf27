# Elsewhere it is compiled only for the linter, along with the rest that only a browser runs.
if(NOT EMSCRIPTEN)
  add_library(chutes_core OBJECT EXCLUDE_FROM_ALL)
  foreach(file base/browser/module base/browser/parallel base/browser/unicode optimize/duel/no_matrix_game)
    target_sources(chutes_core PRIVATE ${PROJECT_SOURCE_DIR}/${file}.cpp)
  endforeach()
else()
  add_executable(chutes_core)
endif()
target_sources(chutes_core PRIVATE entry.cpp shell.cpp)
chutes_compile_layer(chutes_core)
chutes_sees(chutes_core base game boards sim exact strategy optimize fields app report commands web)
target_link_libraries(chutes_core PRIVATE chutes_layer_web nlohmann_json::nlohmann_json Boost::headers)
if(NOT EMSCRIPTEN)
  return()
endif()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(chutes_core PROPERTIES OUTPUT_NAME core SUFFIX .cjs LINK_DEPENDS ${here}/library.js)
target_link_options(chutes_core PRIVATE -O1 --no-entry --js-library=${here}/library.js -sMODULARIZE -sENVIRONMENT=web,worker
                    -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=4MB
                    -sEXPORTED_FUNCTIONS=_chutes_ask,_chutes_give,_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8)

cmake_path(SET page NORMALIZE ${here}/../page)
file(GLOB page_parts CONFIGURE_DEPENDS ${page}/* ${here}/*.js ${CHUTES_PAGE_LIBRARIES}/licences/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/chutes.html DEPENDS chutes_core ${page_parts}
                   COMMAND node ${here}/assemble.js $<TARGET_FILE_DIR:chutes_core> ${CHUTES_PAGE_LIBRARIES}/licences
                           ${PROJECT_BINARY_DIR}/chutes.html)
add_custom_target(chutes_page DEPENDS ${PROJECT_BINARY_DIR}/chutes.html)
