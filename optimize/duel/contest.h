// The dice that each seat of a duel has found so far, and how they fare against one another. Seats are 0
// and 1.
#pragma once

#include <deque>

#include "chutes/duel.h"
#include "game/lineup.h"
#include "optimize/die/problem.h"

namespace chutes {

using Strategies = std::array<Strategy, 2>;

/// The search for one seat's best reply. Its score is `floor` plus the problem's value.
struct ReplyProblem {
  Problem problem;
  double floor = 0;  ///< for a die that never finishes

  [[nodiscard]] double duel_score(double score) const { return floor + problem.value_of(score); }
  [[nodiscard]] double problem_score(double in_the_duel) const {
    return problem.score_of(std::max(in_the_duel - floor, 0.0));
  }
};

/// What a finish is worth after the turns that a fair die nearly always needs.
enum class Tail : std::uint8_t { kExact, kLevelled };

class Contest {
 public:
  /// `lineup` must outlive it. Each seat starts with a fair die.
  Contest(const Lineup& lineup, OptimizeOptions search, const Control& control);

  [[nodiscard]] const std::vector<Weights>& dice(int seat) const { return dice_[seat]; }
  /// Unless the seat has it already.
  void add(int seat, const Weights& die);

  /// One whose games can last many times as long as a fair die's.
  [[nodiscard]] bool has_a_slow_die() const;

  /// Among the dice so far.
  [[nodiscard]] Strategies equilibrium() const;
  /// These two take strategies of dice that have been added.
  [[nodiscard]] double score(int seat, const Strategies& strategies) const;
  [[nodiscard]] ReplyProblem reply_problem(int seat, const Strategies& strategies, Tail tail) const;

 private:
  [[nodiscard]] std::size_t number_of(int seat, const Weights& die) const;

  const Lineup* lineup_;
  OptimizeOptions search_;
  Control control_;
  std::array<std::vector<Weights>, 2> dice_;
  std::array<std::deque<Lengths>, 2> turns_;  ///< of each die
  std::vector<std::vector<double>> scores_;   ///< seat 0's, by its die and then seat 1's
};

}  // namespace chutes
