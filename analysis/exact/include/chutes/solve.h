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
inline constexpr Square kMaxRaceFractionSquares = 150;

struct SolveOptions {
  bool sd = true;                              ///< false leaves `sd` undefined, and is quicker
  bool distribution = false;                   ///< fill ExactLength::distribution
  bool fraction = false;                       ///< fill ExactLength::mean_fraction and Race::win_fraction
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

/// How much a game's choices matter.
struct Skill {
  double best =
      kUndefined;  ///< these three are the mean turns under each strategy, if it is certain to finish
  double greedy = kUndefined;
  double random = kUndefined;
  /// For a race, the share of games that one strategy wins against another, in a game of two who take turns
  /// to begin.
  double best_beats_greedy = kUndefined;
  double best_beats_random = kUndefined;
  double greedy_beats_random = kUndefined;
};

/// Something that the player decides, with what each option is worth if best play follows it.
struct Decision {
  /// Which die of the bag, which of the dice thrown, whether to climb, or which of a table's alternatives.
  enum class Kind : std::uint8_t { kBag, kDie, kLadder, kOwn };
  struct Option {
    std::string label;
    double finish_probability = 0;
    double turns = kUndefined;  ///< the mean from the start of this roll, over finished games
    int greedy_rank = 1;
  };

  Kind kind = Kind::kBag;
  std::string state;  ///< for a ladder, that of a piece that stays on its foot
  Square square = 0;
  double times = 0;                  ///< that it comes up in a game under best play
  std::vector<Option> options = {};  ///< as best play ranks them
  std::optional<int> roll = {};      ///< that leads to it, for Kind::kOwn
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
  /// `solve` leaves these two to chutes/strategy.h.
  std::optional<Skill> skill = {};
  std::vector<Decision> decisions = {};
};

/// Means and the chance of finishing are right to a relative 1e-9 however hard the board, `sd` to 1e-7
/// of the mean, and other chances to 1e-10. Throws Error on options or work past a limit. Under
/// captures, all but `race` describes a piece alone on the board.
Solution solve(const Game& game, const SolveOptions& options = {}, const Control& control = {});

}  // namespace chutes
