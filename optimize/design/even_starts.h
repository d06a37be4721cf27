// Head starts for the later seats, which make up for the order of play.
#pragma once

#include "chutes/solve.h"

namespace chutes {

/// A start for each seat, near the usual one, from which their chances are as even as can be found. `win` has
/// the chances as they are. Empty if the search would take more than a few seconds.
std::vector<Square> even_starts(const Game& game, const Players& players, const std::vector<double>& win,
                                const Control& control);

/// The game of the player's own seat.
Game game_from(const std::vector<Square>& starts, const Game& game, const Players& players,
               const Control& control);

}  // namespace chutes
