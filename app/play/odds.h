// Each player's exact chance of being the next to finish, from where the pieces stand.
#pragma once

#include <vector>

#include "game/match.h"

namespace chutes {

/// By seat, between turns. Empty if the answer would take more than a moment.
std::vector<double> odds_of(const Match& match);

}  // namespace chutes
