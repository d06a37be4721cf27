#include "boards/headings.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace chutes {
namespace {

using Names = std::span<const std::string_view>;

constexpr auto kSeparators = std::to_array({'\t', ';', ',', '|'});
constexpr auto kPlaceWords = std::to_array<std::string_view>(
    {"cell", "field", "point", "pos", "position", "space", "sq", "square", "tile"});
constexpr auto kSentenceWords =
    std::to_array<std::string_view>({"and", "another", "are", "each", "for", "go", "here", "how", "in", "is",
                                     "jumps", "moves", "on", "one", "pairs", "the", "with"});
constexpr auto kDistanceWords =
    std::to_array<std::string_view>({"change", "delta", "distance", "len", "length", "offset", "steps"});

bool is_among(std::string_view word, Names words) { return std::ranges::find(words, word) != words.end(); }

bool has_a_word_among(std::string_view text, Names words) {
  return std::ranges::any_of(words_of(text), [&](const std::string& word) { return is_among(word, words); });
}

std::string_view joined(std::string_view first, std::string_view later) {
  return {first.begin(), later.end()};
}

/// Between spaces, "End square Start square" and "Snake head Snake tail" are two headings, and a sentence is
/// none.
std::vector<std::string_view> spaced_headings(const std::vector<std::string_view>& words) {
  const auto is_kind = [](std::string_view word) {
    return direction_of(lower_case(word)) != Direction::kEither;
  };
  const bool kinds_lead = std::ranges::count_if(words, is_kind) > 1;
  std::vector<std::string_view> cells;
  for (const std::string_view word : words) {
    const std::string lower = lower_case(word);
    if (is_among(lower, kSentenceWords) || word.ends_with(':')) return {};
    if (word.find_first_not_of("-=>") == std::string_view::npos || word == "→") continue;
    if (!cells.empty() && role_in(cells.back()) != Role::kNone && is_among(lower, kPlaceWords)) continue;
    if (kinds_lead && !cells.empty() && is_kind(cells.back()) && role_of(lower) != Role::kNone) {
      cells.back() = joined(cells.back(), word);
    } else {
      cells.push_back(word);
    }
  }
  return cells;
}

}  // namespace

std::vector<std::string_view> Headings::cells(std::string_view line) const {
  std::vector<Cell> found;
  split_cells(line, line.find(separator) != std::string_view::npos ? separator : kAnySeparator, found);
  std::vector<std::string_view> texts;
  for (const Cell& cell : found) {
    texts.resize(texts.size() + cell.empty_before);
    texts.push_back(cell.text);
  }
  return texts;
}

std::optional<Headings> read_headings(std::string_view line) {
  const auto split_by = [&](char separator) -> std::optional<Headings> {
    const std::vector<std::string_view> cells = Headings{separator}.cells(line);
    Headings headings = headings_of(separator == kAnySeparator ? spaced_headings(cells) : cells);
    headings.separator = separator;
    return headings.pairs.empty() && !headings.is_lopsided ? std::nullopt : std::optional(headings);
  };
  for (const char separator : kSeparators) {
    if (line.find(separator) == std::string_view::npos) continue;
    if (auto headings = split_by(separator)) return headings;
  }
  return split_by(kAnySeparator);
}

bool may_reverse_pairs(std::string_view title) {
  const std::vector<std::string> words = words_of(title);
  const auto first = [&](Role role) { return std::ranges::find(words, role, role_of); };
  const auto has = [&](Role one, Role other) { return std::min(first(one), first(other)) != words.end(); };
  return (first(Role::kFrom) != words.end() && first(Role::kTo) < first(Role::kFrom)) ||
         (has(Role::kHead, Role::kTop) && has(Role::kTail, Role::kBottom));
}

bool may_head_columns(std::string_view title, std::size_t numbers) {
  if (has_a_word_among(title, kDistanceWords)) return true;
  const auto splits_alike = [&](char separator) {
    return title.find(separator) != std::string_view::npos &&
           Headings{separator}.cells(title).size() == numbers;
  };
  const bool is_a_word_a_column = numbers > 2 && spaced_headings(Headings{}.cells(title)).size() == numbers;
  return is_a_word_a_column || std::ranges::any_of(kSeparators, splits_alike);
}

}  // namespace chutes
