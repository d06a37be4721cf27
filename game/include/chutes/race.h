// The result of a race, whether exact or sampled.
#pragma once

#include <limits>
#include <vector>

namespace chutes {

/// Throughout the library an undefined figure is NaN, and an infinite one is infinity.
inline constexpr double kUndefined = std::numeric_limits<double>::quiet_NaN();

struct Spread {
  double mean = kUndefined;
  double sd = kUndefined;
};

/// Chances, or shares of the races played. `win`, `no_winner` and `unresolved` sum to 1.
struct Race {
  std::vector<double> win;                  ///< entry i: seat i + 1 finishes first
  double no_winner = 0;                     ///< every piece gets stuck
  double unresolved = 0;                    ///< undecided at the cap
  std::vector<std::vector<double>> places;  ///< [i][k]: seat i + 1 is the (k + 1)-th to finish
  Spread rounds;                            ///< the winner's turns, over races that have a winner
  Spread turns;                             ///< (rounds - 1) x players + the winner's seat
};

}  // namespace chutes
