// The few words that board files may use, in any letter case and within longer names such as "snakeHead".
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chutes {

enum class Direction : std::uint8_t { kEither, kUp, kDown };

/// What a column or a key holds. The head and the top are the higher end, and the tail and the bottom the
/// lower.
enum class Role : std::uint8_t { kNone, kFrom, kTo, kHead, kTail, kTop, kBottom };

/// What a number says of the board's size. The last has a name, such as "width", that may mean something
/// else.
enum class Extent : std::uint8_t { kNone, kSquaresOrSide, kRows, kColumns, kWidthAndHeight, kPerhaps };

/// The words of "Start square", "start_square" or "StartSquare", in lower case.
std::vector<std::string> words_of(std::string_view text);

/// Whether `word` is one of `words`, which stand between spaces.
bool is_one_of(std::string_view word, std::string_view words);
inline bool has_one_of(std::string_view text, std::string_view words) {
  return std::ranges::any_of(words_of(text), [&](const std::string& word) { return is_one_of(word, words); });
}

/// Each of these takes one such word.
Direction direction_of(std::string_view word);
Role role_of(std::string_view word);
/// Such as "square" and "pos".
bool names_a_place(std::string_view word);

/// Of a name that has words for ladders or for snakes, but not for both.
Direction direction_in(std::string_view name);
bool mentions_a_kind(std::string_view text);
/// Whether the name is such as "jumps", "ladders" or "snakeList", and says no more.
bool names_jumps(std::string_view name);
/// Whether it has a word such as "length" or "forward".
bool names_a_distance(std::string_view text);
/// Of a name that has one role, and else only words such as "square" and "snake".
Role role_in(std::string_view name);
/// Of a name such as "rows" or "const int BOARD_SIZE".
Extent extent_in(std::string_view name);

}  // namespace chutes
