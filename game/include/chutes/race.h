// The result of a race, whether exact or sampled.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace chutes {

/// Throughout the library an undefined figure is NaN, and an infinite one is infinity.
inline constexpr double kUndefined = std::numeric_limits<double>::quiet_NaN();

struct Spread {
  double mean = kUndefined;
  double sd = kUndefined;
};

inline constexpr std::array kQuantileShares{0.025, 0.25, 0.5, 0.75, 0.9, 0.975, 0.99};

struct Distribution {
  std::vector<double> pmf;  ///< entry k: the chance of finishing in exactly k
  double tail = 0;          ///< of finishing later: below 1e-12 of the chance of finishing, unless capped
  double mean_within_cap = kUndefined;  ///< of the games that `pmf` lists
  std::optional<std::uint64_t> mode;
  /// For each of kQuantileShares, the least k by which that share of finished games is over.
  std::array<std::optional<std::uint64_t>, kQuantileShares.size()> quantiles;
};

/// Chances, or shares of the races played. `win`, `no_winner` and `unresolved` sum to 1.
struct Race {
  std::vector<double> win;                  ///< entry i: seat i + 1 finishes first
  double no_winner = 0;                     ///< every piece gets stuck
  double unresolved = 0;                    ///< undecided at the cap
  std::vector<std::vector<double>> places;  ///< [i][k]: seat i + 1 is the (k + 1)-th to finish
  Spread rounds;                            ///< the winner's turns, over races that have a winner
  Spread turns;                             ///< (rounds - 1) x players + the winner's seat
  std::optional<Distribution> rounds_distribution = {};
  /// These two are means up to the first finish, over races that have a winner, if they were asked for.
  double captures = kUndefined;
  double lead_changes = kUndefined;
  double endless = 0;  ///< the part of `unresolved` in which the pieces would capture one another for ever
  /// `win` with no cap, as "p/q" in lowest terms. Empty unless it was asked for, and two players race without
  /// captures on at most kMaxRaceFractionSquares.
  std::vector<std::string> win_fraction = {};

  /// The best seat's chance less the worst's.
  [[nodiscard]] double edge() const {
    return win.empty() ? kUndefined : std::ranges::max(win) - std::ranges::min(win);
  }
};

}  // namespace chutes
