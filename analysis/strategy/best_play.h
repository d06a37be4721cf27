// Best play: the highest chance of finishing, and then the fewest turns in the games that finish.
#pragma once

#include "analysis/strategy/tactics.h"

namespace chutes {

Tactics best_tactics(const std::shared_ptr<const Dilemma>& dilemma, const Control& control);

}  // namespace chutes
