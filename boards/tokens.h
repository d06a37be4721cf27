// The numbers, words and marks within the cells of a line.
#pragma once

#include <cstdint>
#include <vector>

#include "boards/cells.h"

namespace chutes {

struct Token {
  /// A link is any of : = - -> => and the arrows. `kTimes` is the x of 10x10.
  enum class Kind : std::uint8_t { kNumber, kWord, kLink, kTimes, kOpen, kClose, kUnknown };

  Kind kind = Kind::kUnknown;
  std::string_view text;  ///< the whole cell, if it is unknown
  std::int64_t number = 0;
};

/// Quotes and table bars are dropped.
std::vector<Token> tokens_of(const std::vector<Cell>& cells);

}  // namespace chutes
