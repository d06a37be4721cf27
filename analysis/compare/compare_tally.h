// The two halves of compare, for a caller that shares out the games.
#pragma once

#include "chutes/compare.h"
#include "sim/tally.h"

namespace chutes {

/// What a comparison simulates. A planted die is the player's alone.
struct Simulation {
  Game game;
  SimulateOptions options;
};

Simulation simulation_for(const Game& game, const CompareOptions& options, const Control& control);

/// `tally` holds every game of `simulation`.
Comparison compare_tally(const Game& game, const CompareOptions& options, const Simulation& simulation,
                         const Tally& tally, const Control& control);

}  // namespace chutes
