set(matrix_game duel/matrix_game.cpp)
if(EMSCRIPTEN)
  set(matrix_game duel/no_matrix_game.cpp)
endif()

chutes_layer(optimize
  SOURCES optimize.cpp die/box.cpp die/local_search.cpp die/notice.cpp die/objective.cpp die/piece_valuer.cpp
          die/positions.cpp die/prizes.cpp die/problem.cpp die/race_batch.cpp die/sampled_search.cpp die/search.cpp
          die/simple_dice.cpp die/table_valuer.cpp
          duel/contest.cpp duel/duel.cpp duel/duel_games.cpp ${matrix_game}
          proof/backup.cpp proof/first_order_bound.cpp proof/itinerary.cpp proof/programme.cpp proof/proof.cpp
          proof/quadratic.cpp proof/quadratic_bound.cpp proof/region.cpp
  USES base game sim exact
  LINKS chutes_dependency::glpk chutes_dependency::nlopt hwy::hwy)

chutes_vector_file(proof/backup.cpp)
