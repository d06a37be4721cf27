chutes_layer(report
  SOURCES figures.cpp kept_result.cpp writers.cpp
          describe/describe.cpp describe/design.cpp describe/detail.cpp describe/duel.cpp describe/gallery.cpp
          describe/lengths.cpp describe/many.cpp describe/narration.cpp describe/optimum.cpp describe/piece.cpp describe/race.cpp
          describe/setup.cpp describe/sweep.cpp
          formats/axis.cpp formats/board_svg.cpp formats/chart_svg.cpp formats/csv_text.cpp formats/csv_writer.cpp
          formats/documents.cpp formats/html_writer.cpp formats/json_writer.cpp formats/svg.cpp formats/text_writer.cpp
          game_board/art.cpp game_board/game_svg.cpp game_board/layout.cpp pdf/pdf.cpp
  USES base game boards sim app
  LINKS nlohmann_json::nlohmann_json)

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(RSVG QUIET IMPORTED_TARGET librsvg-2.0>=2.46 cairo-pdf)
endif()
if(RSVG_FOUND)
  chutes_module(pdf report pdf/pdf_module.cpp PkgConfig::RSVG)
endif()
