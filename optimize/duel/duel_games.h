// Checks a duel's strategies by play.
#pragma once

#include "optimize/duel/contest.h"

namespace chutes {

/// In each game, each seat draws its die and the two race. `game` is the first seat's.
SampledDuel play_strategies(const Game& game, const Strategies& strategies, const SimulateOptions& options,
                            const Control& control);

}  // namespace chutes
