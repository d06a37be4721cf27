chutes_library(game
  SOURCES board.cpp board_collector.cpp board_file.cpp die.cpp fields.cpp game.cpp graph.cpp headings.cpp
          numbers.cpp parallel.cpp random_board.cpp stage.cpp text.cpp text_file.cpp
  LINKS TBB::tbb)
