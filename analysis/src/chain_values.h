// What elimination gives, as doubles, however far the arithmetic strays outside their range.
#pragma once

#include <string>

#include "chain.h"
#include "chutes/solve.h"

namespace chutes {

struct Wanted {
  bool sd = false;
  bool conditioned = false;
  bool by_node = false;
};

struct ChainValues {
  double finish_chance = 0;
  double stuck_chance = 1;  ///< computed apart, so that it keeps its digits, along with `conditioned`
  double log10_rolls = kUndefined;
  Spread rolls;  ///< over finished games
  Spread turns;
  std::vector<double> conditioned;  ///< each move's chance, given that the game finishes
  std::vector<double> means;        ///< by node: the mean rolls of finished games from there
  std::vector<double> flows;        ///< by move: the mean times that it is made
};

ChainValues chain_values(const Chain& chain, const Die& die, Wanted wanted, const Control& control);

/// Sets both `mean_fraction`s, for a chain that is certain to finish.
void add_fractions(const Chain& chain, const Die& die, Solution& solution, const Control& control);

/// Sets `by_square` and `jumps`.
void add_detail(const Game& game, Solution& solution, const Control& control);

}  // namespace chutes
