#include "app/options/keywords.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"

namespace chutes {

std::size_t find_keyword(std::string_view typed, std::span<const std::string_view> words) {
  const auto found = std::ranges::find(words, lower_case(trim(typed)));
  if (found != words.end()) return found - words.begin();
  throw Error(
      fmt::format("{} is not one of {}{}", quote(typed), fmt::join(words, ", "), suggestion(typed, words)));
}

}  // namespace chutes
