chutes_layer(report
  SOURCES destination.cpp gallery.cpp narration.cpp result.cpp setup.cpp
          formats/axis.cpp formats/board_svg.cpp formats/chart_svg.cpp formats/csv_writer.cpp formats/html_writer.cpp
          formats/json_writer.cpp formats/svg.cpp formats/text_writer.cpp
          game_board/art.cpp game_board/game_svg.cpp game_board/layout.cpp pdf/pdf.cpp
          sheet/box_lid.cpp sheet/instructions.cpp sheet/sheet.cpp
  USES base game boards sim strategy fields app
  LINKS nlohmann_json::nlohmann_json)

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT EMSCRIPTEN)
  pkg_check_modules(RSVG QUIET IMPORTED_TARGET librsvg-2.0>=2.52 cairo-pdf)
endif()
if(RSVG_FOUND)
  chutes_module(pdf report pdf/pdf_module.cpp PkgConfig::RSVG)
endif()
