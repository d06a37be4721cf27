// How dice make outcomes, and with what chances.
#pragma once

#include <vector>

#include "base/stage.h"
#include "chutes/game.h"

namespace chutes {

/// What each face shows, whether or not the rules list it.
std::vector<int> faces_of(const Rules& rules);

/// Each face has a *mark*, and an outcome is the sum of the marks that are thrown. No weight changes them.
class Outcomes {
 public:
  explicit Outcomes(const Rules& rules);

  [[nodiscard]] int dice() const { return dice_; }
  /// With any that no throw makes, as several dice with uneven faces can have.
  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] bool marks_are_faces() const { return marks_.empty(); }
  [[nodiscard]] int mark(std::size_t face) const {
    return marks_.empty() ? static_cast<int>(face) : marks_[face];
  }
  /// What the dice show, for `advance` and for people.
  [[nodiscard]] int roll(Outcome outcome) const { return rolls_.empty() ? outcome + dice_ : rolls_[outcome]; }
  [[nodiscard]] int least_roll() const;
  [[nodiscard]] int highest_roll() const;
  /// The same throws, with each outcome its roll less the least.
  void count_from_the_least_roll();

  /// By outcome, of so many dice with these chances for their faces.
  template <class Number>
  [[nodiscard]] std::vector<Number> chances(const std::vector<Number>& faces, int dice,
                                            const Control& control = {}) const {
    if (dice == 1 && marks_are_faces()) return faces;
    std::vector<Number> sums{Number(1)};
    Pacer pacer(control, "dice", dice);
    for (int die = 0; die < dice; ++die) {
      std::vector<Number> next(sums.size() + ((count_ - 1) / dice_));
      for (std::size_t sum = 0; sum < sums.size(); ++sum) {
        if (sums[sum] == 0) continue;
        pacer.count<Number>(faces.size(), die);
        for (std::size_t face = 0; face < faces.size(); ++face)
          next[sum + mark(face)] += sums[sum] * faces[face];
      }
      sums = std::move(next);
    }
    return sums;
  }

  /// Those that so many of this die can make; rising.
  [[nodiscard]] std::vector<Outcome> possible(const Die& die, int dice) const;

 private:
  void space_evenly(std::vector<int> faces, int spacing);

  int dice_;
  int count_;
  std::vector<int> marks_;  ///< empty if each face's mark is its own number, from 0
  std::vector<int> rolls_;  ///< by outcome; empty for faces 1 to n
};

/// All that a throw depends on.
struct Dice : Outcomes {
  /// `rules` must outlive it.
  Dice(const Rules& rules) : Outcomes(rules), die(&rules.die) {}  // NOLINT(google-explicit-constructor)

  [[nodiscard]] std::vector<double> outcome_chances() const { return chances(die->chances(), dice()); }
  [[nodiscard]] std::vector<Outcome> possible_outcomes() const { return possible(*die, dice()); }

  const Die* die;
};

/// Whether some faces add up to it, whatever their weights.
bool is_a_roll(const Rules& rules, int roll);

}  // namespace chutes
