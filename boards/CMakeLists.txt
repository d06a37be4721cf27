chutes_layer(boards
  SOURCES bare_numbers.cpp board_collector.cpp board_file.cpp board_source.cpp built_in.cpp cells.cpp columns.cpp
          comments.cpp edit_board.cpp grid_form.cpp headings.cpp labels.cpp line_reader.cpp listed_board.cpp pair_form.cpp
          random_board.cpp rows.cpp saved_rules.cpp standard_boards.cpp standard_form.cpp shapes.cpp statements.cpp table.cpp
          tokens.cpp tree.cpp tree_board.cpp tree_form.cpp unknown_keys.cpp vocabulary.cpp words.cpp
  USES base game
  LINKS $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> chutes_dependency::yaml-cpp)
