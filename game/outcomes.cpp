#include "game/outcomes.h"

#include <algorithm>
#include <numeric>

namespace chutes {

std::vector<int> faces_of(const Rules& rules) {
  if (!rules.faces.empty()) return rules.faces;
  std::vector<int> faces(rules.die.faces());
  std::iota(faces.begin(), faces.end(), 1);
  return faces;
}

/// One die's outcomes are its faces. Those of several dice are evenly spaced rolls, from the least to the
/// highest.
Outcomes::Outcomes(const Rules& rules)
    : dice_(rules.dice), count_((rules.dice * (rules.die.faces() - 1)) + 1), rolls_(rules.faces) {
  if (dice_ == 1 || rules.faces.empty()) return;
  int spacing = 0;
  for (const int face : rules.faces) spacing = std::gcd(spacing, face - rules.faces[0]);
  space_evenly(rules.faces, std::max(spacing, 1));
}

void Outcomes::space_evenly(std::vector<int> faces, int spacing) {
  const int least = std::ranges::min(faces);
  marks_ = std::move(faces);
  for (int& mark : marks_) mark = (mark - least) / spacing;
  count_ = (dice_ * std::ranges::max(marks_)) + 1;
  rolls_.clear();
  for (int outcome = 0; outcome < count_; ++outcome) rolls_.push_back((dice_ * least) + (outcome * spacing));
}

void Outcomes::count_from_the_least_roll() {
  if (rolls_.empty()) return;
  std::vector<int> faces = marks_are_faces() ? rolls_ : marks_;
  for (std::size_t face = 0; face < marks_.size(); ++face)
    faces[face] = rolls_[static_cast<std::size_t>(dice_) * marks_[face]] / dice_;
  space_evenly(std::move(faces), 1);
}

int Outcomes::least_roll() const { return rolls_.empty() ? dice_ : std::ranges::min(rolls_); }

int Outcomes::highest_roll() const { return rolls_.empty() ? count_ - 1 + dice_ : std::ranges::max(rolls_); }

/// It counts the ways to each, since its chance can underflow.
std::vector<Outcome> Outcomes::possible(const Die& die, int dice) const {
  const bool all_are = marks_are_faces() && dice == dice_ && std::ranges::min(die.chances()) > 0;
  std::vector<double> ways;
  if (!all_are) {
    for (const double chance : die.chances()) ways.push_back(chance > 0 ? 1 : 0);
    ways = chances(ways, dice);
  }
  std::vector<Outcome> outcomes;
  outcomes.reserve(count_);
  for (int outcome = 0; outcome < (all_are ? count_ : std::ssize(ways)); ++outcome) {
    if (all_are || ways[outcome] > 0) outcomes.push_back(Outcome{outcome});
  }
  return outcomes;
}

bool is_a_roll(const Rules& rules, int roll) {
  if (rules.faces.empty()) return roll >= rules.dice && roll <= rules.dice * rules.die.faces();
  const Outcomes outcomes(rules);
  return std::ranges::any_of(outcomes.possible(Die::fair(rules.die.faces()), rules.dice),
                             [&](Outcome outcome) { return outcomes.roll(outcome) == roll; });
}

}  // namespace chutes
