chutes_layer(game
  SOURCES board.cpp die.cpp game.cpp graph.cpp landing_table.cpp lineup.cpp match.cpp rule_checks.cpp
          rules_in_use.cpp states.cpp
  USES base)
