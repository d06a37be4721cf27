// Exact answers, from the game's Markov chain.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "chutes/game.h"
#include "chutes/race.h"

namespace chutes {

inline constexpr Square kMaxFractionSquares = 1000;

struct SolveOptions {
  bool sd = true;                              ///< false leaves `sd` undefined, and is quicker
  bool distribution = false;                   ///< fill ExactLength::distribution
  bool fraction = false;                       ///< fill ExactLength::mean_fraction
  bool detail = false;                         ///< fill Solution::by_square and Solution::jumps
  std::uint64_t max_rolls = kDefaultMaxRolls;  ///< where distributions and races stop; means have no cap
  Players players = {};
  bool leads = false;  ///< fill Race::lead_changes
  /// False, without `distribution`, lets Race::rounds_distribution be left out where that is much quicker.
  bool race_distribution = true;
};

/// The rolls or turns of a game. A finite value too large for a double is infinity.
struct ExactLength {
  double mean = kUndefined;  ///< defined if the board is certain
  double mean_if_finished = kUndefined;
  double sd = kUndefined;  ///< over finished games
  std::optional<Distribution> distribution;
  std::string mean_fraction;  ///< `mean` as "p/q" in lowest terms; empty if undefined
};

struct SquareDetail {
  double mean = kUndefined;  ///< the mean rolls from here, if the piece is certain to finish
  double visits = 0;         ///< the mean number of turns begun here
};

struct JumpDetail {
  Jump jump;
  double uses = 0;                   ///< the mean times that it is taken in a game
  double mean_without = kUndefined;  ///< the mean rolls on the board without it, if that is certain
};

struct Solution {
  Status status = Status::kUnsolvable;
  double finish_probability = 0;
  std::vector<int> shortest;  ///< one of the shortest lists of rolls that finish
  ExactLength rolls;
  ExactLength turns;
  double log10_rolls = kUndefined;      ///< of `rolls.mean_if_finished`, even where that is too large
  std::vector<SquareDetail> by_square;  ///< squares 0 to N
  std::vector<JumpDetail> jumps;        ///< by rising start
  std::optional<Race> race;             ///< with two or more players
};

/// Means and the chance of finishing are right to a relative 1e-9 however hard the board, `sd` to 1e-7
/// of the mean, and other chances to 1e-10. Throws Error on options or work past a limit. Under
/// captures, all but `race` describes a piece alone on the board.
Solution solve(const Game& game, const SolveOptions& options = {}, const Control& control = {});

}  // namespace chutes
