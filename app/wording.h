// Numbers and lists, as people read them.
#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "base/numbers.h"

namespace chutes {

/// A 95% interval reaches so many standard errors to either side.
inline constexpr double kErrorsInAMargin = 1.96;

/// "1 ladder", "1,575 boards".
std::string counted(std::uint64_t count, std::string_view noun);
/// To six digits by default; "-" if undefined.
std::string figure(double value, int digits = 6);
/// "1 round", "26.3 rounds".
std::string amount(double value, std::string_view noun);
/// A share as "12.3%".
std::string percent(double share, int digits = 3);
/// A sampled figure and its standard error, both to the error's second digit: "39.197 ± 0.025", and for a
/// share "50.71% ± 0.16%". Where the error is undefined, the figure is exact and stands alone.
std::string with_error(double value, double se);
std::string share_with_error(double share, double se);
/// "0, 0.25, 0.75".
std::string weights_text(const std::vector<double>& weights);
/// A search leaves a face so rare a chance just to keep it on the die.
inline bool is_a_trace(double chance) { return chance > 0 && chance < 5e-6; }
/// For the chances of a die that a search found, which may be "trace".
std::string chance_text(double chance);
std::string die_text(const std::vector<double>& chances);
/// The standard error of the share of so many games.
double error_of_a_share(double share, std::uint64_t games);

/// "1, 2 and 3", or "1, 2 and 7 more".
template <class Number>
std::string listed(const std::vector<Number>& numbers, std::size_t most) {
  std::string text;
  for (std::size_t at = 0; at < std::min(numbers.size(), most); ++at) {
    if (at > 0) text += at + 1 == numbers.size() ? " and " : ", ";
    text += fmt::format("{}", numbers[at]);
  }
  return numbers.size() > most ? text + " and " + grouped(numbers.size() - most) + " more" : text;
}

}  // namespace chutes
