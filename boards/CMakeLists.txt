find_package(nlohmann_json 3.10 CONFIG REQUIRED)

chutes_layer(boards
  SOURCES board_collector.cpp board_file.cpp built_in.cpp cells.cpp columns.cpp counted_lists.cpp edit_board.cpp
          first_line.cpp grid_form.cpp
          headings.cpp json_form.cpp line_reader.cpp listed_board.cpp pair_form.cpp phrases.cpp random_board.cpp
          standard_boards.cpp standard_form.cpp table_rows.cpp tokens.cpp vocabulary.cpp words.cpp
  USES base game
  LINKS $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
