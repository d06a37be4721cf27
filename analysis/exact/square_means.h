// The mean rolls left from every square, without the cost of the rest of a detailed solution.
#pragma once

#include <vector>

#include "chutes/game.h"

namespace chutes {

/// Entries 0 to N, over the games that finish; undefined where the piece is stuck.
std::vector<double> mean_rolls_left(const Game& game, const Control& control);

}  // namespace chutes
