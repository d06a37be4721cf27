// What makes a sensible game, where no aim speaks of it: not won by one lucky ladder, and not endless.
#pragma once

#include "optimize/design/aims.h"

namespace chutes {

class Preferences {
 public:
  /// Unless the design is afresh, they ask for no more than the first board has.
  Preferences(const Game& first, const DesignOptions& options, const Aims& aims, const Control& control);

  /// 0 for a sensible game. It is on the scale of Rating::miss, where it counts for less than an aim on the
  /// length and for more than any other.
  [[nodiscard]] double shortfall_of(const Game& game, const Solution& solution) const;

 private:
  double fewest_rolls_ = 0;
  double most_mean_turns_ = std::numeric_limits<double>::infinity();
};

}  // namespace chutes
