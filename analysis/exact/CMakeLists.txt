chutes_layer(exact
  SOURCES chain.cpp chain_values.cpp detail.cpp elimination.cpp exact_race.cpp fraction.cpp quick_mean.cpp
          race_fraction.cpp recurrence.cpp solve.cpp walk.cpp
          joint/joint_race.cpp joint/joint_size.cpp joint/seat_moves.cpp joint/turn.cpp
  USES base game
  LINKS chutes_dependency::gmp)
