// One search: the game, the dice allowed, and what a die is worth.
#pragma once

#include <limits>

#include "base/stage.h"
#include "chutes/optimize.h"
#include "game/lineup.h"
#include "optimize/die/notice.h"
#include "optimize/die/prizes.h"

namespace chutes {

/// A score is the log of the chance of winning, or minus the log of the mean rolls. So higher is better
/// for both objectives, differences are relative, and NLopt sees figures of order one.
inline constexpr double kWorstScore = -std::numeric_limits<double>::infinity();

/// The least weight of a face that a die has. Below it the face's own absence is a separate problem.
inline constexpr double kWeightFloor = 1e-8;

/// The share of fair throws in `Optimum::value_if_imperfect`.
inline constexpr double kImperfection = 0.01;

/// The most turns or sweeps that the search and the proof follow one by one.
inline constexpr std::uint64_t kLongestHorizon = 20'000;

struct Candidate {
  Weights weights;
  double score = kWorstScore;
  bool stationary = false;  ///< no small change of its faces' weights improves it
};

auto members(Is<Candidate> auto& die) { return std::tie(die.weights, die.score, die.stationary); }

class Problem {
 public:
  Problem(const Game& game, const OptimizeOptions& options, const Control& control);
  /// A reply in a duel: a race for these prizes, whose tolerance is absolute.
  Problem(const Game& game, OptimizeOptions options, Prizes prizes, const Control& control);

  /// With a fair die, so its graph holds every other die's.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const OptimizeOptions& options() const { return options_; }
  /// The caller's, silenced.
  [[nodiscard]] const Control& control() const { return control_; }
  /// Throws Cancelled if the caller says so.
  void check_in() const { report_if_due(control_, {"dice", 0, 1}); }
  [[nodiscard]] std::size_t faces() const { return game_.rules().die.faces(); }
  [[nodiscard]] Support every_face() const { return (1U << faces()) - 1; }
  [[nodiscard]] bool is_a_reply() const { return is_a_reply_; }
  [[nodiscard]] bool is_race() const { return options_.objective == Objective::kWin; }
  [[nodiscard]] bool has_captures() const { return pieces_meet(options_.simulation.players); }
  /// The same, but with pieces that never meet.
  [[nodiscard]] Problem apart() const;
  /// Under captures: whether the joint chain is small enough to be swept for every die that a search tries.
  [[nodiscard]] bool has_a_small_chain() const;

  /// These two bound each face, by the options and by the limit on divergence.
  [[nodiscard]] double least_weight() const { return weight_range_.first; }
  [[nodiscard]] double most_weight() const { return weight_range_.second; }
  /// The least that a climb leaves on a face of its set.
  [[nodiscard]] double weight_floor() const { return weight_floor_; }
  void set_weight_floor(double floor) { weight_floor_ = floor; }
  [[nodiscard]] double most_divergence() const { return divergence_that_lasts(options_.unnoticed); }
  /// Whether a die with just these faces is allowed.
  [[nodiscard]] bool allows(Support support) const;
  /// Holds the allowed dice that have at least `floor` on these faces, and nothing on the others.
  [[nodiscard]] Box box(Support support, double floor) const;
  [[nodiscard]] Game game_with(Support support) const;
  /// Faces that show the same may as well share their weight evenly. The first does that to a die, and the
  /// second narrows a box to such dice.
  [[nodiscard]] Weights evened(Weights die) const;
  void keep_even_dice(Box& box) const;

  /// Captures are not counted in these.
  [[nodiscard]] const Prizes& prizes() const { return prizes_; }
  /// kLongestHorizon, or the cap if that is less and turns are followed.
  [[nodiscard]] std::uint64_t horizon() const;

  /// A game and its chain, and in a race the visits on every turn or position.
  [[nodiscard]] double bytes_a_climb() const;

  /// By the exact solver; NaN for the mean of a die that can get stuck.
  [[nodiscard]] double exact_value(const Weights& weights) const;
  [[nodiscard]] double score_of(double value) const;
  [[nodiscard]] double value_of(double score) const;
  /// How far a bound may be from this value, and still prove it.
  [[nodiscard]] double leeway(double value) const { return options_.tolerance * (is_a_reply_ ? 1 : value); }

 private:
  /// Under captures: the rolls that can be made, summed over the positions.
  [[nodiscard]] double joint_edges() const;

  Game game_;
  OptimizeOptions options_;
  Control control_;
  std::pair<double, double> weight_range_;
  double weight_floor_ = kWeightFloor;
  Prizes prizes_;
  bool is_a_reply_ = true;
};

}  // namespace chutes
