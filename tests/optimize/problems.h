// Seeded searches and dice.
#pragma once

#include "analysis/long_waits.h"
#include "optimize/die/problem.h"
#include "support/random_games.h"

namespace chutes::testing {

/// Half get long waits, and a quarter any faces.
inline Game varied(const Game& game, int trial, Draws& draws) {
  if (trial % 2 == 1) return with_long_waits(game);
  return trial % 4 == 2 ? draws.with_any_faces(game) : game;
}

inline OptimizeOptions random_search(Draws& draws, const Game& game) {
  OptimizeOptions options{.objective = static_cast<Objective>(draws.between(0, 1))};
  const int players = draws.between(2, 3);
  options.simulation = {.games = 100, .players = {players, draws.between(1, players)}};
  if (draws.one_in(3)) options.simulation.players.opponents = draws.loaded_die(game.rules().die.faces());
  const bool has_a_small_chain = states_of(game).most_turns < 5 && (players == 2 || game.finish() <= 12);
  if (has_a_small_chain && draws.one_in(3)) {
    const bool ends_on_the_last_square = game.square_of(game.finish()) == game.board().squares();
    options.simulation.players.capture =
        static_cast<Capture>(draws.between(1, ends_on_the_last_square ? 3 : 2));
  }
  return options;
}

inline Weights random_weights(Draws& draws, int faces) {
  Weights weights = draws.loaded_die(faces).chances();
  for (double& weight : weights) weight *= 0.2 + draws.share();
  return Die::loaded(weights).chances();
}

}  // namespace chutes::testing
