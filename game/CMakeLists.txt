chutes_layer(game
  SOURCES as_played.cpp board.cpp board_states.cpp choices.cpp die.cpp distribution.cpp endless_races.cpp explore.cpp
          game.cpp graph.cpp landing_table.cpp lineup.cpp match.cpp outcomes.cpp route.cpp rule_checks.cpp
          table_states.cpp
  USES base)
