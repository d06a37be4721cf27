# The page is built into the program, a file to a raw string.
cmake_path(SET page NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../page)
set(page_files index.html style.css icon.svg aims.js answers.js api.js board.js board_edits.js chosen_files.js compare.js
               controls.js dialogs.js dom.js gestures.js link.js main.js pointing.js problem.js served.js server.js
               state.js tools.js)
set(rows "")
foreach(name ${page_files})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page}/${name})
  file(READ ${page}/${name} text)
  string(APPEND rows "PageFile{\"${name}\", R\"chutes(${text})chutes\"},\n")
endforeach()
file(CONFIGURE OUTPUT page_files.inc CONTENT "@rows@" @ONLY)

find_package(Threads REQUIRED)
chutes_layer(server
  SOURCES guards.cpp http_server.cpp job_threads.cpp mailbox.cpp site.cpp
  USES base game boards sim exact strategy fields app report commands web
  LINKS nlohmann_json::nlohmann_json Threads::Threads)
target_include_directories(chutes_layer_server PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
