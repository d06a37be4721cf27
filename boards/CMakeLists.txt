chutes_layer(boards
  SOURCES board_collector.cpp board_file.cpp board_source.cpp built_in.cpp cells.cpp headings.cpp random_board.cpp
          standard_form.cpp words.cpp
  USES base game)
