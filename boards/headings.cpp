#include "boards/headings.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace chutes {
namespace {

using Names = std::span<const std::string_view>;
using Places = std::vector<std::size_t>;

constexpr auto kSeparators = std::to_array({'\t', ';', ',', '|'});
constexpr auto kCommonestRoles = std::to_array<std::string_view>({"from", "start", "to", "end"});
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

template <class Wanted>
Places places_where(Names names, Wanted wanted) {
  Places places;
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (wanted(names[column])) places.push_back(column);
  }
  return places;
}

/// Other columns may have names like these, so the commonest words win, and then the bare ones.
void pair_starts_with_ends(Names names, Headings& headings) {
  using Test = bool (*)(std::string_view);
  const Test is_common = [](std::string_view name) { return has_a_word_among(name, kCommonestRoles); };
  const Test is_bare = [](std::string_view name) { return is_among(lower_case(name), kCommonestRoles); };
  const Test is_any = [](std::string_view /*name*/) { return true; };
  const Test is_common_or_of_a_kind = [](std::string_view name) {
    return has_a_word_among(name, kCommonestRoles) || direction_in(name) != Direction::kEither;
  };
  for (const Test counts : {is_common_or_of_a_kind, is_common, is_bare, is_any}) {
    const Places from =
        places_where(names, [&](auto name) { return role_in(name) == Role::kFrom && counts(name); });
    const Places to =
        places_where(names, [&](auto name) { return role_in(name) == Role::kTo && counts(name); });
    if (from.empty() || to.empty()) continue;
    if (counts == is_bare) headings.is_lopsided = from.size() != to.size();
    if (from.size() != to.size()) continue;
    headings.is_lopsided = false;
    for (std::size_t at = 0; at < from.size(); ++at) headings.pairs.push_back({from[at], to[at]});
    return;
  }
}

void pair_higher_with_lower_ends(Names names, Headings& headings) {
  const auto with_role = [&](Role one, Role other) {
    return places_where(names, [&](auto name) { return role_in(name) == one || role_in(name) == other; });
  };
  const Places higher = with_role(Role::kHead, Role::kTop);
  const Places lower = with_role(Role::kTail, Role::kBottom);
  if (higher.empty() || lower.empty()) return;
  headings.is_lopsided |= higher.size() != lower.size();
  const bool has_a_head = !with_role(Role::kHead, Role::kTail).empty();
  for (std::size_t at = 0; at < std::min(higher.size(), lower.size()); ++at) {
    const std::size_t high = higher[at];
    const std::size_t low = lower[at];
    Direction direction = direction_in(std::string(names[high]) + " " + std::string(names[low]));
    if (direction == Direction::kEither && has_a_head) {
      const bool is_snake = role_in(names[high]) == Role::kHead || role_in(names[low]) == Role::kTail;
      direction = is_snake ? Direction::kDown : Direction::kUp;
    }
    const bool starts_high = direction == Direction::kEither ? high < low : direction == Direction::kDown;
    headings.pairs.push_back(
        {starts_high ? high : low, starts_high ? low : high, direction == Direction::kEither, direction});
  }
}

void find_board_columns(Names names, Headings& headings) {
  const auto named = [&](std::initializer_list<std::string_view> words) {
    return places_where(names, [&](auto name) { return is_among(lower_case(name), words); });
  };
  const Places certain = named({"board", "board id", "board_id", "board number"});
  const Places indices = named({"index"});
  headings.board_columns = certain.empty() ? indices : certain;
  // `uses` marks the tables that chutes itself writes.
  headings.may_number_rows = certain.empty() && named({"uses"}).empty();
  if (!headings.board_columns.empty())
    std::ranges::copy(named({"run"}), std::back_inserter(headings.board_columns));
}

std::string_view joined(std::string_view first, std::string_view later) {
  return {first.data(), later.data() + later.size()};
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

Headings headings_of(Names names) {
  Headings headings{.columns = names.size()};
  pair_starts_with_ends(names, headings);
  pair_higher_with_lower_ends(names, headings);
  std::ranges::sort(headings.pairs, {}, &ColumnPair::from);
  find_board_columns(names, headings);
  return headings;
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
