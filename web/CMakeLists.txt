# The page is built into the program, a file to a raw string.
set(page_files index.html style.css icon.svg answers.js api.js board.js board_edits.js controls.js dom.js files.js
               main.js state.js tools.js)
set(rows "")
foreach(name ${page_files})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${name})
  file(READ page/${name} text)
  string(APPEND rows "PageFile{\"${name}\", R\"chutes(${text})chutes\"},\n")
endforeach()
file(CONFIGURE OUTPUT page_files.inc CONTENT "@rows@" @ONLY)

find_package(Threads REQUIRED)
chutes_layer(web
  SOURCES answers.cpp board_view.cpp guards.cpp http_server.cpp job.cpp query.cpp simulation.cpp tools.cpp wording.cpp workbench.cpp
  USES base game boards sim exact strategy fields app report commands
  LINKS nlohmann_json::nlohmann_json Threads::Threads)
target_include_directories(chutes_layer_web PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
