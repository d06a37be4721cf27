chutes_layer(game
  SOURCES as_played.cpp board.cpp die.cpp distribution.cpp endless_races.cpp game.cpp graph.cpp landing_table.cpp
          lineup.cpp match.cpp route.cpp rule_checks.cpp states.cpp
  USES base)
