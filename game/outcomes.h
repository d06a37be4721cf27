// How dice make outcomes, and with what chances.
#pragma once

#include <algorithm>
#include <vector>

#include "base/stage.h"
#include "chutes/game.h"

namespace chutes {

/// Possible or not.
inline int outcome_count(const Rules& rules) { return (rules.dice * (rules.die.faces() - 1)) + 1; }

/// What the dice show, for `advance` and for people.
inline int roll_of(const Rules& rules, Outcome outcome) { return outcome + rules.dice; }
inline Outcome outcome_of(const Rules& rules, int roll) { return Outcome{roll - rules.dice}; }

/// By outcome, of `dice` dice with these face chances.
template <class Number>
std::vector<Number> outcome_chances(const std::vector<Number>& faces, int dice, const Control& control = {}) {
  if (dice == 0) return {Number(1)};
  std::vector<Number> sums = faces;
  Pacer pacer(control, "dice", dice);
  for (int die = 1; die < dice; ++die) {
    std::vector<Number> next(sums.size() + faces.size() - 1);
    for (std::size_t sum = 0; sum < sums.size(); ++sum) {
      if (sums[sum] == 0) continue;
      pacer.count<Number>(faces.size(), die);
      for (std::size_t face = 0; face < faces.size(); ++face) next[sum + face] += sums[sum] * faces[face];
    }
    sums = std::move(next);
  }
  return sums;
}

/// Rising. It counts the ways to each, since its chance can underflow.
inline std::vector<Outcome> possible_outcomes(const Rules& rules) {
  std::vector<double> ways;
  if (std::ranges::min(rules.die.chances()) == 0) {
    for (const double chance : rules.die.chances()) ways.push_back(chance > 0 ? 1 : 0);
    ways = outcome_chances(ways, rules.dice);
  }
  std::vector<Outcome> possible;
  possible.reserve(outcome_count(rules));
  for (int outcome = 0; outcome < outcome_count(rules); ++outcome) {
    if (ways.empty() || ways[outcome] > 0) possible.push_back(Outcome{outcome});
  }
  return possible;
}

}  // namespace chutes
