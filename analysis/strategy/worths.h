// What each state of a game is worth, and how often a piece rolls from it.
#pragma once

#include "analysis/strategy/tactics.h"

namespace chutes {

struct Worths {
  /// `is_sure` is left false. Visits are counted only if they are wanted.
  Worths(const Game& game, bool wants_visits, const Control& control);

  [[nodiscard]] Worth of(const Step& step) const { return by_state[step.to].after(step.turns); }

  std::vector<Worth> by_state;  ///< the finish too
  std::vector<double> visits;   ///< by state
};

}  // namespace chutes
