#include "commands/analysis/tips.h"

#include <fmt/format.h>

#include "app/wording.h"

namespace chutes {
namespace {

/// Best play takes one of two options, and greedy play the other.
struct Difference {
  const Decision::Option* better;
  const Decision::Option* obvious;

  [[nodiscard]] double chance_gained() const {
    const double gain = better->finish_probability - obvious->finish_probability;
    return gain > 1e-10 * better->finish_probability ? gain : 0;
  }
  [[nodiscard]] double turns_saved() const { return std::fmax(obvious->turns - better->turns, 0); }
  /// Safety comes before speed.
  [[nodiscard]] std::pair<double, double> size() const { return {chance_gained(), turns_saved()}; }
};

/// Any two dice may be thrown together, while other decisions always offer greedy play its first choice.
std::optional<Difference> largest_difference(const Decision& decision) {
  const bool is_of_dice = decision.kind == Decision::Kind::kDie;
  std::optional<Difference> largest;
  for (std::size_t better = 0; better < (is_of_dice ? decision.options.size() : 1); ++better) {
    for (const Decision::Option& obvious : std::span(decision.options).subspan(better + 1)) {
      const Difference difference{&decision.options[better], &obvious};
      if (obvious.greedy_rank > (is_of_dice ? difference.better->greedy_rank : 1)) continue;
      if (!largest || difference.size() > largest->size()) largest = difference;
    }
  }
  return largest;
}

std::string what_to_do(const Decision& decision, const Difference& difference, const Request& request) {
  const std::string& better = difference.better->label;
  const std::string& obvious = difference.obvious->label;
  const std::string where = fmt::format("{} {}", request.own ? "In" : "On", decision.state);
  switch (decision.kind) {
    case Decision::Kind::kBag: return fmt::format("{}, throw the die {} and not {}", where, better, obvious);
    case Decision::Kind::kDie: return fmt::format("{}, take a {} and not a {}", where, better, obvious);
    case Decision::Kind::kLadder: return fmt::format("{}, {} and do not {}", where, better, obvious);
    default:
      return fmt::format("{}, after a roll of {}, go to {} and not to {}", where,
                         request.roll_label(decision.roll.value_or(0)), better, obvious);
  }
}

std::string what_it_gains(const Difference& difference) {
  if (difference.chance_gained() > 0) {
    return fmt::format("the chance of finishing is then {} and not {}",
                       figure(difference.better->finish_probability, 4),
                       figure(difference.obvious->finish_probability, 4));
  }
  return fmt::format("that saves {} turns on average", figure(difference.turns_saved(), 3));
}

}  // namespace

std::vector<Tip> tips_from(const std::vector<Decision>& decisions, const Request& request) {
  std::multimap<std::pair<double, double>, Tip, std::greater<>> by_stake;
  for (const Decision& decision : decisions) {
    const std::optional<Difference> difference = largest_difference(decision);
    if (!difference) continue;
    const auto options = static_cast<double>(decision.options.size());
    const double times =
        decision.times * (decision.kind == Decision::Kind::kDie ? 2 / (options * options) : 1);
    by_stake.emplace(std::pair(times * difference->chance_gained(), times * difference->turns_saved()),
                     Tip{decision.square, fmt::format("{}: {}.", what_to_do(decision, *difference, request),
                                                      what_it_gains(*difference))});
  }
  std::vector<Tip> tips;
  for (auto& [stake, tip] : by_stake) tips.push_back(std::move(tip));
  return tips;
}

}  // namespace chutes
