find_package(nlohmann_json 3.10 CONFIG REQUIRED)

chutes_layer(report
  SOURCES writers.cpp
          describe/describe.cpp describe/detail.cpp describe/duel.cpp describe/lengths.cpp describe/many.cpp describe/narration.cpp
          describe/optimum.cpp describe/piece.cpp describe/race.cpp describe/setup.cpp describe/sweep.cpp
          formats/axis.cpp formats/board_svg.cpp formats/chart_svg.cpp formats/csv_row.cpp formats/csv_writer.cpp
          formats/html_writer.cpp formats/json_documents.cpp formats/json_writer.cpp formats/text_writer.cpp
  USES base game sim app
  LINKS nlohmann_json::nlohmann_json)
