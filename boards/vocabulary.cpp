#include "boards/vocabulary.h"

#include <algorithm>
#include <initializer_list>

#include "base/text.h"

namespace chutes {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool says_nothing_of_the_role(const std::string& word) {
  return direction_of(word) != Direction::kEither ||
         is_one_of(word, {"cell", "field", "index", "jump", "no", "number", "of", "point", "pos", "position",
                          "space", "sq", "square", "tile"});
}

}  // namespace

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char c : text) {
    if (is_ascii_letter(c)) {
      if (!is_ascii_letter(previous) || (previous >= 'a' && c < 'a')) words.emplace_back();
      words.back() += lower_case({&c, 1});
    }
    previous = c;
  }
  return words;
}

Direction direction_of(std::string_view word) {
  if (is_one_of(word, {"ladder", "ladders"})) return Direction::kUp;
  return is_one_of(word, {"snake", "snakes", "chute", "chutes"}) ? Direction::kDown : Direction::kEither;
}

Role role_of(std::string_view word) {
  if (is_one_of(word, {"from", "start", "starting", "begin", "source", "src", "origin"})) return Role::kFrom;
  if (is_one_of(word, {"to", "end", "ending", "destination", "dest", "dst", "target", "finish"}))
    return Role::kTo;
  if (is_one_of(word, {"head", "mouth"})) return Role::kHead;
  if (word == "tail") return Role::kTail;
  if (is_one_of(word, {"top", "high"})) return Role::kTop;
  return is_one_of(word, {"bottom", "foot", "base", "low"}) ? Role::kBottom : Role::kNone;
}

Extent extent_of(std::string_view word) {
  if (is_one_of(word, {"squares", "size"})) return Extent::kSquaresOrSide;
  if (word == "rows") return Extent::kRows;
  if (is_one_of(word, {"cols", "columns"})) return Extent::kColumns;
  return word == "board" ? Extent::kWidthAndHeight : Extent::kNone;
}

Direction direction_in(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  const auto has = [&](Direction wanted) {
    return std::ranges::find(words, wanted, direction_of) != words.end();
  };
  if (has(Direction::kUp) == has(Direction::kDown)) return Direction::kEither;
  return has(Direction::kUp) ? Direction::kUp : Direction::kDown;
}

bool mentions_a_kind(std::string_view text) {
  return std::ranges::any_of(
      words_of(text), [](const std::string& word) { return direction_of(word) != Direction::kEither; });
}

bool names_jumps(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  std::erase_if(words, [](const std::string& word) {
    return is_one_of(word, {"and", "board", "list", "map", "positions"});
  });
  return !words.empty() && std::ranges::all_of(words, [](const std::string& word) {
    return direction_of(word) != Direction::kEither || word == "jumps";
  });
}

Role role_in(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  std::erase_if(words, says_nothing_of_the_role);
  return words.size() == 1 ? role_of(words[0]) : Role::kNone;
}

}  // namespace chutes
