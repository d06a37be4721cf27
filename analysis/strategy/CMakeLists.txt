chutes_layer(strategy
  SOURCES advice.cpp best_play.cpp played_states.cpp strategy.cpp tactics.cpp worths.cpp
  USES base game exact
  LINKS chutes_dependency::gmp)
