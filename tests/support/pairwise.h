// Few combinations that still hold every pair of choices.
#pragma once

#include <array>
#include <set>

#include "support/random_games.h"

namespace chutes::testing {

/// A choice for each factor.
using Combination = std::vector<int>;
/// Two factors, each with its choice.
using ChoicePair = std::array<int, 4>;

inline std::vector<ChoicePair> pairs_in(const Combination& combination) {
  std::vector<ChoicePair> pairs;
  for (int second = 1; second < std::ssize(combination); ++second) {
    for (int first = 0; first < second; ++first)
      pairs.push_back({first, combination[first], second, combination[second]});
  }
  return pairs;
}

/// For factors with so many choices each. It keeps the best of a few random combinations until no pair is
/// left.
inline std::vector<Combination> pairwise(const std::vector<int>& choices, Draws& draws) {
  constexpr int kCandidates = 8;
  std::size_t pairs = 0;
  for (const auto& [first, of_first, second, of_second] : pairs_in(choices))
    pairs += std::size_t{1} * of_first * of_second;
  std::set<ChoicePair> covered;
  const auto gain = [&](const Combination& combination) {
    return std::ranges::count_if(pairs_in(combination),
                                 [&](const ChoicePair& pair) { return !covered.contains(pair); });
  };
  std::vector<Combination> kept;
  while (covered.size() < pairs) {
    std::vector<Combination> candidates(kCandidates);
    for (Combination& candidate : candidates) {
      for (const int count : choices) candidate.push_back(draws.between(0, count - 1));
    }
    const Combination& best = *std::ranges::max_element(candidates, {}, gain);
    if (gain(best) == 0) continue;
    for (const ChoicePair& pair : pairs_in(best)) covered.insert(pair);
    kept.push_back(best);
  }
  return kept;
}

}  // namespace chutes::testing
