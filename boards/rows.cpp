#include "boards/rows.h"

#include <fmt/format.h>

#include "base/text.h"
#include "boards/words.h"

namespace chutes {
namespace {

/// By a cell such as "snake". A letter may be a mere label, so it counts only in the column for kinds, or
/// where nothing else can tell a top from a bottom; so do "Ladder 1" and "up".
Direction kind_of_row(const Headings& headings, std::span<const std::string_view> cells) {
  const bool needs_a_kind = headings.pairs[0].ordering == Ordering::kTopAndBottom;
  std::string words;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at].empty() || is_digit(cells[at][0])) continue;
    const std::string word = lower_case(cells[at]);
    const bool may_be_loose = needs_a_kind || at == headings.kind_column;
    if (may_be_loose && is_one_of(word, "l up")) words += " ladder";
    if (may_be_loose && is_one_of(word, "c s down")) words += " snake";
    if (may_be_loose || direction_of(word) != Direction::kEither) words += " " + word;
  }
  return direction_in(words);
}

/// Such as "15 55x2", which no spreadsheet takes for a number or a time.
void add_specials(std::string_view cell, Special kind, SourceLine line, Listing& listing) {
  for (const std::string_view item : split(cell, ' ')) {
    if (item.empty()) continue;
    const std::vector<std::string_view> parts = split(item, 'x');
    ListedSpecial special{.square = integer_at(line, parts[0]), .kind = kind, .line = line};
    if (kind == Special::kMiss)
      special.missed_turns = parts.size() == 1 ? 1 : integer_at(line, item.substr(parts[0].size() + 1));
    listing.specials.push_back(special);
  }
}

}  // namespace

ListedJump jump_in(const ColumnPair& pair, std::span<const std::string_view> cells, Direction kind,
                   Section section, SourceLine line) {
  ListedJump jump{integer_at(line, cells[pair.from]), integer_at(line, cells[pair.to]), line, section,
                  pair.ordering};
  const bool is_by_height =
      pair.ordering == Ordering::kHeadAndTail || pair.ordering == Ordering::kTopAndBottom;
  if (is_by_height && kind == Direction::kEither && section.origin == Section::Origin::kName)
    kind = section.direction;
  if (pair.ordering != Ordering::kStartAndEnd) jump.turn(kind);
  if (kind == Direction::kEither ? !jump.goes(pair.named) : !jump.goes(kind)) {
    line.fail(
        fmt::format("by its headings this jump leads from {} to {}, but by its kind the other way; swap its "
                    "squares, or correct "
                    "the names",
                    jump.from, jump.to));
  }
  if (kind != Direction::kEither || (!is_by_height && pair.named != Direction::kEither)) {
    jump.section = {};
    if (pair.ordering == Ordering::kTopAndBottom) jump.ordering = Ordering::kStartAndEnd;
  }
  return jump;
}

void add_row(const Headings& headings, std::span<const std::string_view> cells, Section section,
             SourceLine line, Listing& listing) {
  if (headings.kind_column && is_one_of(lower_case(cells[*headings.kind_column]), "m r miss again"))
    line.fail(
        "this row may be a special square, but its headings make it a jump; remove it, and use --miss or "
        "--again");
  const bool has_a_size = headings.squares_column && !cells[*headings.squares_column].empty();
  if (has_a_size) {
    const std::int64_t squares = integer_at(line, cells[*headings.squares_column]);
    if (listing.sizes.empty() || listing.sizes.back().number != squares)
      listing.sizes.push_back({Extent::kSquaresOrSide, squares, line});
  }
  if (headings.miss_column) add_specials(cells[*headings.miss_column], Special::kMiss, line, listing);
  if (headings.again_column) add_specials(cells[*headings.again_column], Special::kAgain, line, listing);
  const bool has_one_pair = headings.pairs.size() == 1;
  const Direction kind = has_one_pair ? kind_of_row(headings, cells) : Direction::kEither;
  for (const ColumnPair& pair : headings.pairs) {
    if (cells[pair.from].empty() && cells[pair.to].empty() && (has_a_size || !has_one_pair)) continue;
    listing.add(jump_in(pair, cells, kind, section, line));
  }
}

void add_end_lists(std::span<const EndList> lists, Listing& listing) {
  constexpr std::size_t kMostLists = 16;
  if (lists.size() > kMostLists)
    lists[kMostLists].line.fail("the board is past the limit of 16 lists of ends");
  std::vector<std::string_view> names(lists.size());
  std::ranges::transform(lists, names.begin(), &EndList::name);
  std::vector<bool> is_paired(lists.size());
  for (ColumnPair pair : headings_of(names).pairs) {
    is_paired[pair.from] = is_paired[pair.to] = true;
    const EndList& starts = lists[std::exchange(pair.from, 0)];
    const EndList& ends = lists[std::exchange(pair.to, 1)];
    if (starts.cells.size() != ends.cells.size()) {
      ends.line.fail(fmt::format("{} lists {} squares, but {} lists {}", quote(ends.name), ends.cells.size(),
                                 quote(starts.name), starts.cells.size()));
    }
    for (std::size_t at = 0; at < starts.cells.size(); ++at)
      listing.add(jump_in(pair, std::array{starts.cells[at], ends.cells[at]}, Direction::kEither,
                          starts.section, starts.line));
  }
  for (std::size_t at = 0; at < lists.size(); ++at) {
    if (!is_paired[at])
      lists[at].line.fail(
          quote(lists[at].name) +
          " lists one end of each jump, and no list has the other; name the two like 'from' and 'to'");
  }
}

}  // namespace chutes
