#include "boards/table_rows.h"

#include <fmt/format.h>

namespace chutes {
namespace {

bool is_total(std::string_view cell) {
  const std::string word = lower_case(cell);
  return word.starts_with("total") || word == "grand total" || word == "sum" || word == "average";
}

void check_row(const LineReader& reader, const Headings& headings,
               const std::vector<std::string_view>& cells) {
  std::size_t last_used = 0;
  for (const ColumnPair& pair : headings.pairs) last_used = std::max({last_used, pair.from, pair.to});
  const bool ends_in_text = headings.separator == kAnySeparator && last_used + 1 < headings.columns;
  if (cells.size() > headings.columns && !ends_in_text)
    reader.fail(
        fmt::format("the line has {} cells, but there are {} headings", cells.size(), headings.columns));
  if (cells.size() < headings.columns && std::ranges::count(reader.cursor.text(), '"') % 2 != 0)
    reader.fail("a quote is not closed");
  if (!cells.empty() && is_total(cells[0])) {
    reader.collector->warn(Oddity::kTotalRow, reader.line(),
                           "a row that looks like a total is read as a jump; if it is one, remove it");
  }
  if (std::ranges::find(cells, LineKind::kMiss, read_line_kind) != cells.end()) {
    reader.collector->warn(Oddity::kSpecialAsJump, reader.line(),
                           "under headings a row with an M is read as a jump; for a missed turn, use --miss");
  }
}

/// By a cell such as "snake" or "L"; `loosely`, also by one such as "Ladder 1" or "up".
Direction kind_of_row(const std::vector<std::string_view>& cells, bool loosely) {
  const auto has = [&](LineKind letter, Direction kind, std::string_view word) {
    return std::ranges::any_of(cells, [&](std::string_view cell) {
      return read_line_kind(cell) == letter ||
             (loosely && (direction_in(cell) == kind || lower_case(cell) == word));
    });
  };
  const bool is_up = has(LineKind::kLadder, Direction::kUp, "up");
  if (is_up == has(LineKind::kChute, Direction::kDown, "down")) return Direction::kEither;
  return is_up ? Direction::kUp : Direction::kDown;
}

}  // namespace

void settle_direction(const ColumnPair& pair, Direction kind, ListedJump& jump, Listing& listing,
                      BoardCollector& collector) {
  const bool names_ends = pair.is_undirected || pair.named != Direction::kEither;
  if (names_ends && !pair.is_of_a_kind) jump.turn(kind);
  if (!names_ends || pair.is_of_a_kind || kind != Direction::kEither) jump.section = Direction::kEither;
  jump.is_undirected = pair.is_undirected && kind == Direction::kEither;
  listing.has_heads_and_tails |= pair.named == Direction::kDown && !pair.is_of_a_kind;
  if (jump.goes(kind != Direction::kEither ? kind : pair.named)) return;
  collector.warn(Oddity::kLetterIgnored, jump.line,
                 "the jump's letter or word contradicts its columns; the headings decide its direction");
}

void TableRows::read(LineReader& reader, const Headings& headings, Direction section, Listing& listing) {
  reader.cursor.close_quotes(headings.separator);
  std::vector<std::string_view> cells = headings.cells(reader.cursor.text());
  check_row(reader, headings, cells);
  cells.resize(headings.columns);
  if (!headings.board_columns.empty()) {
    std::vector<std::string_view> name(headings.board_columns.size());
    std::ranges::transform(headings.board_columns, name.begin(),
                           [&](std::size_t column) { return cells[column]; });
    // An empty cell repeats the one above.
    if (!name[0].empty()) {
      const std::size_t board = board_numbers_.try_emplace(name, board_numbers_.size()).first->second;
      repeats_a_board_ |= !board_from_jump_.empty() && board_from_jump_.rbegin()->second == board;
      board_from_jump_[listing.jumps.size()] = board;
    }
    may_number_rows_ = may_number_rows_ && headings.may_number_rows;
  }
  const bool has_one_pair = headings.pairs.size() == 1;
  for (const ColumnPair& pair : headings.pairs) {
    if (cells[pair.from].empty() && cells[pair.to].empty() && !has_one_pair) continue;
    reader.require_room(listing);
    ListedJump jump{reader.integer(cells[pair.from]), reader.integer(cells[pair.to]), reader.line(), section};
    settle_direction(pair, has_one_pair ? kind_of_row(cells, pair.is_undirected) : Direction::kEither, jump,
                     listing, *reader.collector);
    listing.jumps.push_back(jump);
  }
}

std::vector<Listing> TableRows::boards_of(Listing listing) const {
  if (board_numbers_.size() < 2 || (may_number_rows_ && !repeats_a_board_)) return {std::move(listing)};
  const std::vector<ListedJump> jumps = std::exchange(listing.jumps, {});
  std::vector<Listing> boards(board_numbers_.size(), listing);
  std::size_t board = 0;
  for (std::size_t at = 0; at < jumps.size(); ++at) {
    if (const auto change = board_from_jump_.find(at); change != board_from_jump_.end())
      board = change->second;
    if (boards[board].jumps.empty()) boards[board].line = jumps[at].line;
    boards[board].jumps.push_back(jumps[at]);
  }
  return boards;
}

}  // namespace chutes
