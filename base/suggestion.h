// What a mistyped word may have meant.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace chutes {

/// "; did you mean 'PREFIXword'?" for the nearest of `words`, or "" if none is near.
std::string suggestion(std::string_view typed, std::span<const std::string_view> words,
                       std::string_view prefix = "");

}  // namespace chutes
