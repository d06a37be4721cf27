#include "base/suggestion.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/text.h"

namespace chutes {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t at = 1; at < costs.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = costs[at];
      costs[at] = std::min({replaced, costs[at] + 1, costs[at - 1] + 1});
    }
  }
  return costs.back();
}

}  // namespace

std::string suggestion(std::string_view typed, std::span<const std::string_view> words,
                       std::string_view prefix) {
  const std::string lower = lower_case(typed);
  const auto distance = [&](std::string_view word) {
    return lower.size() >= 2 && word.starts_with(lower) ? 1 : edit_distance(lower, word);
  };
  const auto nearest = std::ranges::min_element(words, {}, distance);
  const std::size_t allowed = lower.size() < 4 ? 1 : std::max<std::size_t>(2, lower.size() / 3);
  if (nearest == words.end() || distance(*nearest) > allowed) return "";
  return fmt::format("; did you mean '{}{}'?", prefix, *nearest);
}

}  // namespace chutes
