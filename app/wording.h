// Numbers and lists, as people read them.
#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "base/numbers.h"

namespace chutes {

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
