#include "boards/headings.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace chutes {
namespace {

constexpr auto kSeparators = std::to_array({'\t', ';', ',', '|'});
constexpr std::string_view kSentenceWords =
    "and another are each for go here how in is jumps moves on one pairs the with";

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
    if (is_one_of(lower, kSentenceWords) || word.ends_with(':')) return {};
    if (word.find_first_not_of("-=>") == std::string_view::npos || word == "→") continue;
    if (!cells.empty() && role_in(cells.back()) != Role::kNone && names_a_place(lower)) continue;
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
    std::string_view text = cell.text;
    // Markdown's emphasis.
    while (text.size() > 2 && text.front() == text.back() && text.find_first_of("*_`") == 0)
      text = text.substr(1, text.size() - 2);
    texts.push_back(text);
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

bool may_reverse_pairs(std::string_view title, Direction way) {
  std::vector<std::string> words = words_of(title);
  std::erase_if(words,
                [](const std::string& word) { return names_a_place(word) || is_one_of(word, "td th then"); });
  const bool is_a_sentence = title.find_first_of(",;/(") == std::string_view::npos;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const Headings headings = headings_of(std::array<std::string_view, 2>{words[at - 1], words[at]});
    const bool is_a_phrase =
        words[at - 1] == "to" &&
        (is_a_sentence || lower_case(title).find(" to " + words[at]) != std::string::npos);
    if (headings.pairs.empty() || is_a_phrase) continue;
    const ColumnPair& pair = headings.pairs[0];
    const Direction kind = direction_in(title);
    if (pair.ordering == Ordering::kStartAndEnd ? pair.from > pair.to
                                                : (kind == Direction::kEither ? pair.named : kind) != way)
      return true;
  }
  return false;
}

bool goes_against_kinds_in(std::string_view title, std::span<const ListedJump> row) {
  const std::size_t separator = title.find_first_of({kSeparators.data(), kSeparators.size()});
  if (separator == std::string_view::npos) return false;
  std::vector<std::string_view> cells = Headings{title[separator]}.cells(title);
  std::erase(cells, "");
  if (cells.size() < 2 || !std::ranges::all_of(cells, names_jumps)) return false;
  const auto goes = [](const ListedJump& jump, std::string_view kind) {
    return jump.goes(direction_in(kind));
  };
  return !std::ranges::equal(row, cells, goes);
}

bool may_head_other_columns(std::string_view title, std::size_t numbers) {
  for (const char separator : {'\t', ';', ',', '|', kAnySeparator}) {
    std::vector<std::string_view> cells = Headings{separator}.cells(title);
    std::erase(cells, "");
    if (title.find(separator) == std::string_view::npos || cells.size() != numbers) continue;
    const bool names_distances = names_a_distance(title) || has_one_of(title, "move");
    const bool is_reversed = role_in(cells.front()) == Role::kTo || role_in(cells.back()) == Role::kFrom ||
                             lower_case(cells.front()).ends_with(" to");
    if (separator == kAnySeparator && spaced_headings(cells).empty()) return false;
    if (numbers > 2) return separator != kAnySeparator || names_distances || has_one_of(title, "id from to");
    return names_distances || is_reversed || std::ranges::all_of(cells, mentions_a_kind);
  }
  return false;
}

}  // namespace chutes
