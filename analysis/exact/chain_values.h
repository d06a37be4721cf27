// What elimination gives, as doubles, however far the arithmetic strays outside their range.
#pragma once

#include <optional>
#include <string>

#include "analysis/exact/chain.h"
#include "chutes/solve.h"
#include "game/lineup.h"

namespace chutes {

/// With means below this, and chances of finishing above its inverse, nothing overflows and what underflows
/// is too small to reach any digit.
inline constexpr double kLargestInDoubles = 1e100;

struct Wanted {
  bool sd = false;
  bool conditioned = false;
  bool by_node = false;
  bool prospects = false;
};

struct ChainValues {
  double finish_chance = 0;
  double stuck_chance = 1;  ///< computed apart, so that it keeps its digits, along with `conditioned`
  double log10_rolls = kUndefined;
  Spread rolls;  ///< over finished games
  Spread turns;
  std::vector<double> conditioned;  ///< each edge's chance, given that the game finishes
  std::vector<double> means;        ///< by node: the mean rolls of finished games from there
  std::vector<double> flows;        ///< by edge: the mean times that it is taken
  /// The prospects, by node: the chance of finishing, and that times the mean turns of finished games.
  std::vector<double> finishes;
  std::vector<double> weighted_turns;
};

ChainValues chain_values(const Chain& chain, const Die& die, Wanted wanted, const Control& control);

/// The mean rolls alone, on a small board that is certain and has plain rules; otherwise nothing.
std::optional<double> quick_mean(const Game& game);

/// Sets both `mean_fraction`s, for a chain that is certain to finish.
void add_fractions(const Chain& chain, const Die& die, Solution& solution, const Control& control);

/// For Race::win_fraction.
std::vector<std::string> win_fractions(const Lineup& lineup, const Control& control);

/// Sets `by_square` and `jumps`.
void add_detail(const Game& game, Solution& solution, const Control& control);

}  // namespace chutes
