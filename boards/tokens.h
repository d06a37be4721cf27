// The numbers, words and marks within the cells of a line.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "boards/cells.h"

namespace chutes {

struct Token {
  /// A link is any of : = - -> => and the arrows. `kTimes` is the x of 10x10. The tags of XML open and close.
  enum class Kind : std::uint8_t { kNumber, kWord, kLink, kTimes, kOpen, kClose, kUnknown };

  Kind kind = Kind::kUnknown;
  std::string_view text;  ///< all of its cell up to any brackets, if it is unknown
  std::int64_t number = 0;

  [[nodiscard]] bool is_number() const { return kind == Kind::kNumber; }
  [[nodiscard]] bool is_word() const { return kind == Kind::kWord; }
  [[nodiscard]] bool is_link() const { return kind == Kind::kLink; }
  [[nodiscard]] bool is_bracket() const { return kind == Kind::kOpen || kind == Kind::kClose; }
  /// Or is what may have been meant for one, such as 4.5 or #REF!.
  [[nodiscard]] bool has_a_value() const;
};

using Tokens = std::span<const Token>;

/// Quotes, table bars, bullets and other marks that say nothing of a jump are dropped.
std::vector<Token> tokens_of(const std::vector<Cell>& cells);

/// Its words, between spaces.
std::string words_in(Tokens tokens);

}  // namespace chutes
