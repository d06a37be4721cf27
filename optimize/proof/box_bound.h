// A score that no die in a box can beat. It is the score of a player who may pick any die of the box for
// every throw, knowing the state and the turn, which a dynamic programme gives.
#pragma once

#include "optimize/die/problem.h"

namespace chutes {

class BoxBound {
 public:
  /// `problem` must outlive it.
  explicit BoxBound(const Problem& problem);

  /// `target` is the score to get under. It sets how far the programme runs, and never makes it wrong.
  [[nodiscard]] double score(const Box& box, double target) const;

 private:
  [[nodiscard]] double most_wins(const Box& box, double target) const;
  [[nodiscard]] double fewest_rolls(const Box& box, double target) const;

  const Problem* problem_;
  int states_ = 0;  ///< then the finish, then "stuck"
  int start_ = 0;
  std::size_t rolls_;
  int most_turns_ = 1;           ///< that one roll spends
  bool turns_can_loop_ = false;  ///< a roll that spends none can lead back, so one pass is not enough
  /// By state and roll. In a race, each turn that the roll spends leads `states_ + 2` further.
  std::vector<int> next_;
};

}  // namespace chutes
