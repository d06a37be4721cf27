// The one game that is likelier than any other.
#pragma once

#include "chutes/game.h"

namespace chutes {

struct Route {
  std::vector<Square> squares;  ///< where each roll lands and, if a jump follows, where that ends
  std::vector<int> rolls;
  double chance = 0;  ///< of just these rolls
};

/// Empty if no game finishes.
Route likeliest_route(const Game& game, const Control& control);

}  // namespace chutes
