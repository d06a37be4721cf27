// One search: the game, the dice allowed, and what a die is worth.
#pragma once

#include <limits>

#include "analysis/exact/walk.h"
#include "chutes/optimize.h"
#include "game/lineup.h"
#include "optimize/die/box.h"

namespace chutes {

/// A score is the log of the chance of winning, or minus the log of the mean rolls. So higher is better
/// for both objectives, differences are relative, and NLopt sees figures of order one.
inline constexpr double kWorstScore = -std::numeric_limits<double>::infinity();

struct Candidate {
  Weights weights;
  double score = kWorstScore;
  bool stationary = false;  ///< no small change of its faces' weights improves it
};

auto members(Is<Candidate> auto& die) { return std::tie(die.weights, die.score, die.stationary); }

class Problem {
 public:
  Problem(const Game& game, const OptimizeOptions& options, const Control& control);

  /// With a fair die, so its graph holds every other die's.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const OptimizeOptions& options() const { return options_; }
  /// Keeps the memory limit alone.
  [[nodiscard]] const Control& control() const { return control_; }
  [[nodiscard]] std::size_t faces() const { return game_.rules().die.faces(); }
  [[nodiscard]] Support every_face() const { return (1U << faces()) - 1; }
  [[nodiscard]] bool is_race() const { return options_.objective == Objective::kWin; }

  /// Whether the bounds allow a die with just these faces.
  [[nodiscard]] bool allows(Support support) const;
  /// The allowed dice that have at least `floor` on these faces, and nothing on the others.
  [[nodiscard]] Box box(Support support, double floor) const;
  [[nodiscard]] Game game_with(Support support) const;

  /// The chance that finishing on this turn wins. It never rises.
  [[nodiscard]] double prize(std::uint64_t turn) const {
    return turn > options_.simulation.max_rolls ? 0
                                                : prizes_[std::min<std::uint64_t>(turn, prizes_.size() - 1)];
  }
  /// The chance that every opponent gets stuck, so that any finish wins.
  [[nodiscard]] double walkover() const { return walkover_; }
  /// The most turns that the search and the proof follow one by one.
  [[nodiscard]] std::uint64_t horizon() const { return horizon_; }

  /// A game and its chain, and in a race the visits on every turn.
  [[nodiscard]] double bytes_a_climb() const;

  /// By the exact solver; NaN for the mean of a die that can get stuck.
  [[nodiscard]] double exact_value(const Weights& weights) const;
  [[nodiscard]] double score_of(double value) const;
  [[nodiscard]] double value_of(double score) const;

 private:
  void list_prizes(const std::vector<const Lengths*>& seats);

  Game game_;
  OptimizeOptions options_;
  Control control_;
  std::optional<BySeat<Lengths>> rivals_;  ///< their turns, in a race; the player's own entry is empty
  std::size_t rivals_last_turn_ = 0;
  std::vector<double> prizes_;
  double walkover_ = 0;
  std::uint64_t horizon_ = 0;
};

}  // namespace chutes
