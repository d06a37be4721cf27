#include "boards/vocabulary.h"

#include "base/text.h"

namespace chutes {
namespace {

/// The length of the first of two known words that are run together, as in "endpos"; or 0.
std::size_t joint_in(std::string_view word) {
  for (const std::string_view first :
       {"add", "board", "chute", "end", "from", "ladder", "n", "num", "snake", "start", "to"}) {
    if (word.size() > first.size() + 1 && word.starts_with(first) &&
        (names_a_place(word.substr(first.size())) || role_of(word.substr(first.size())) != Role::kNone ||
         is_one_of(word.substr(first.size()), "chute cols ladder rows size snake")))
      return first.size();
  }
  return 0;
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
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (const std::size_t joint = joint_in(*word)) {
      word = words.insert(word, word->substr(0, joint));
      (++word)->erase(0, joint);
    }
  }
  return words;
}

bool is_one_of(std::string_view word, std::string_view words) {
  for (std::size_t at = words.find(word); at < words.size(); at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

Direction direction_of(std::string_view word) {
  if (is_one_of(word, "ladder ladders")) return Direction::kUp;
  return is_one_of(word, "snake snakes chute chutes") ? Direction::kDown : Direction::kEither;
}

Role role_of(std::string_view word) {
  if (word.ends_with('s')) word.remove_suffix(1);
  if (is_one_of(word, "from start starting begin source src origin")) return Role::kFrom;
  if (is_one_of(word, "to end ending destination dest dst target finish")) return Role::kTo;
  if (is_one_of(word, "head mouth")) return Role::kHead;
  if (word == "tail") return Role::kTail;
  if (is_one_of(word, "top high")) return Role::kTop;
  return is_one_of(word, "bottom foot feet base low") ? Role::kBottom : Role::kNone;
}

bool names_a_place(std::string_view word) {
  if (word.ends_with('s') && word != "pos") word.remove_suffix(1);
  return is_one_of(word, "cell field point pos position space sq square tile");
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
  return has_one_of(text, "ladder ladders snake snakes chute chutes");
}

bool names_jumps(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  std::erase_if(words,
                [](const std::string& word) { return is_one_of(word, "and board list map positions"); });
  return !words.empty() && std::ranges::all_of(words, [](const std::string& word) {
    return direction_of(word) != Direction::kEither || word == "jumps";
  });
}

bool names_a_distance(std::string_view text) {
  return has_one_of(
      text,
      "back backward backwards by change delta distance forward forwards len length offset shift steps");
}

Role role_in(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  std::erase_if(words, [](const std::string& word) {
    return direction_of(word) != Direction::kEither || names_a_place(word) ||
           is_one_of(word, "at id index jump no number of self this");
  });
  return words.size() == 1 ? role_of(words[0]) : Role::kNone;
}

Extent extent_in(std::string_view name) {
  constexpr std::string_view kBesideASize =
      "board count default game grid is k m map max n no num number of the total track "
      "auto byte const constexpr export final i inline int integer internal let local long new private "
      "protected "
      "pub public readonly self set short static t this u uint unsigned usize val var";
  std::vector<std::string> words = words_of(name);
  if (words.empty()) return Extent::kNone;
  const std::string last = words.back();
  const bool ends_in_board_size = words.size() > 1 && words[words.size() - 2] == "board" && last == "size";
  if (ends_in_board_size && !has_one_of(name, "canvas display image min minimum pixel px screen window"))
    return Extent::kSquaresOrSide;
  std::erase_if(words, [&](const std::string& word) { return is_one_of(word, kBesideASize); });
  words.erase(std::ranges::unique(words).begin(), words.end());
  if (words.empty() && last == "board") return Extent::kWidthAndHeight;
  if (words.size() == 1 && is_one_of(words[0], "size squares")) return Extent::kSquaresOrSide;
  if (words.size() == 1 && words[0] == "rows") return Extent::kRows;
  if (words.size() == 1 && is_one_of(words[0], "cols columns")) return Extent::kColumns;
  const bool may_be_a_size =
      is_one_of(last, "cells cols columns dimension height n rows side size squares tiles width") ||
      has_one_of(name, "goal last win winning") || (has_one_of(name, "final") && names_a_place(last)) ||
      (has_one_of(name, "board track") && last == "length");
  return may_be_a_size ? Extent::kPerhaps : Extent::kNone;
}

}  // namespace chutes
