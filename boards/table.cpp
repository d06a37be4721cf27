#include "boards/table.h"

#include <fmt/format.h>

namespace chutes {
namespace {

bool has_other_columns(const Headings& headings) { return headings.columns > 2 * headings.pairs.size(); }

void check_headings(const Headings& headings, const LineReader& reader) {
  const std::string_view text = reader.cursor.text();
  if (has_one_of(text, "landed"))
    reader.fail("these are the moves of a game, and no board; 'chutes show' writes a board");
  if (headings.is_lopsided)
    reader.fail("the headings do not pair each start of a jump with one end, as 'from,to' does");
  if (headings.has_unused_ends)
    reader.fail(
        "other columns may hold jumps too; name them like 'snake from,snake to' if they do, or else remove "
        "them");
  if (headings.separator == kAnySeparator && has_other_columns(headings) &&
      reader.cursor.ahead().is_bare_pairs() &&
      !has_one_of(text, "board id index kind length name no note type"))
    reader.fail(
        "this may be a title over pairs, or headings; put # before a title, or commas between headings");
}

}  // namespace

std::optional<Headings> headings_at(const Cursor& cursor) {
  std::optional<Headings> headings = read_headings(cursor.text());
  if (!headings) return std::nullopt;
  const Cursor next = cursor.ahead();
  if (next.at_end() || (!next.has_a_digit() && read_headings(next.text()))) return std::nullopt;
  if (headings->separator != kAnySeparator) return headings;
  if (cursor.integers() > 0) return std::nullopt;
  if (headings->columns == 2) return headings;
  if (headings->is_lopsided || !next.has_a_digit()) return std::nullopt;
  const bool is_from_and_to = headings->columns == 3 && headings->pairs[0].ordering == Ordering::kStartAndEnd;
  return is_from_and_to || next.cells().size() >= headings->columns ? headings : std::nullopt;
}

bool BoardTable::take_headings(const LineReader& reader, bool is_below_jumps) {
  const Cursor& cursor = reader.cursor;
  if (headings_ && headings_->separator == '|' && cursor.text().find('|') == std::string_view::npos)
    headings_.reset();
  const bool is_pasted =
      cursor.has_a_digit() &&
      (cursor.text().find_first_of("{[=<") != std::string_view::npos || cursor.is_lettered());
  if (is_pasted || (is_below_jumps && cursor.integers() > 0)) return false;
  const std::optional<Headings> headings = headings_at(cursor);
  if (!headings) return false;
  check_headings(*headings, reader);
  headings_ = headings;
  return true;
}

void BoardTable::weigh_comments(const LineReader& reader, bool is_below_jumps) {
  if (!headings_) return take_commented_headings(reader, is_below_jumps);
  for (const auto [line, text] : reader.cursor.comments()) {
    const bool may_be_a_row = headings_->columns > 2 && text.size() > 1 && is_digit(text[1]) &&
                              headings_->cells(text.substr(1)).size() == headings_->columns;
    if (may_be_a_row)
      SourceLine{reader.file, line}.fail(
          "this may be a comment, or a row whose first cell begins with #; remove the #, or put a space "
          "after it");
  }
}

/// Such as "#,From,To,Length", or "# id from to" as NumPy writes it.
void BoardTable::take_commented_headings(const LineReader& reader, bool is_below_jumps) {
  const Cursor& cursor = reader.cursor;
  if (cursor.comments().empty() || !cursor.has_a_digit()) return;
  const auto [line, text] = cursor.comments().back();
  const std::size_t sign = text.find_first_of("#/");
  for (const char* in_its_place : {"id", ""}) {
    const std::optional<Headings> headings =
        read_headings(std::string(text).replace(sign, text[sign] == '/' ? 2 : 1, in_its_place));
    if (!headings || headings->is_lopsided) continue;
    const ColumnPair& pair = headings->pairs[0];
    const bool has_a_kind = direction_in(cursor.text()) != Direction::kEither;
    bool is_in_doubt = pair.from > pair.to || (pair.ordering == Ordering::kTopAndBottom && !has_a_kind);
    if (has_other_columns(*headings)) {
      if (headings->cells(cursor.text()).size() != headings->columns) continue;
      is_in_doubt = cursor.is_bare_pairs() && (is_below_jumps || headings->separator == kAnySeparator);
      if (!is_in_doubt && (!is_below_jumps || headings->separator == '|')) headings_ = headings;
    }
    if (is_in_doubt) SourceLine{reader.file, line}.fail(kCommentMayNameColumns);
    return;
  }
}

bool BoardTable::has_a_row_at(const Cursor& cursor) const {
  if (!headings_ || headings_->columns == 2) return false;
  const bool names_a_section = !cursor.has_a_digit() && direction_in(cursor.text()) != Direction::kEither &&
                               headings_->cells(cursor.text()).size() == 1;
  return !names_a_section;
}

void BoardTable::read_row(LineReader& reader, Section section, Listing& listing) {
  if (!headings_) return;
  const Headings& headings = *headings_;
  reader.cursor.close_quotes(headings.separator);
  std::vector<std::string_view> cells = headings.cells(reader.cursor.text());
  const auto is_before_the_last = [&](const ColumnPair& pair) {
    return std::max(pair.from, pair.to) + 1 < headings.columns;
  };
  const bool ends_in_text =
      headings.separator == kAnySeparator && std::ranges::all_of(headings.pairs, is_before_the_last);
  if (cells.size() > headings.columns && !ends_in_text)
    reader.fail(
        fmt::format("the line has {} cells, but there are {} headings", cells.size(), headings.columns));
  if (cells.size() < headings.columns && std::ranges::count(reader.cursor.text(), '"') % 2 != 0)
    reader.fail("a quote is not closed");
  cells.resize(headings.columns);
  if (has_one_of(cells[0], "total totals sum average"))
    reader.fail("this row may be a total, or a jump; remove it, or give it another name");
  add_row(headings, cells, section, reader.line(),
          headings.board_columns.empty() ? listing : board_of(headings, cells, reader.line()));
}

/// An empty cell repeats the one above.
Listing& BoardTable::board_of(const Headings& headings, std::span<const std::string_view> cells,
                              SourceLine line) {
  std::vector<std::string_view> name(headings.board_columns.size());
  std::ranges::transform(headings.board_columns, name.begin(),
                         [&](std::size_t column) { return cells[column]; });
  if (!name[0].empty() || boards_.empty()) {
    const std::size_t above =
        std::exchange(board_, board_numbers_.try_emplace(name, boards_.size()).first->second);
    numbers_rows_ = numbers_rows_ && headings.may_number_rows && (boards_.empty() || board_ != above);
  }
  return board_ == boards_.size() ? boards_.emplace_back(Listing{line}) : boards_[board_];
}

std::vector<Listing> BoardTable::boards(Listing rest) {
  if (numbers_rows_) {
    for (const Listing& rows : boards_) rest.append(rows);
    std::ranges::stable_sort(rest.jumps, {}, [](const ListedJump& jump) { return jump.line.line; });
    return {std::move(rest)};
  }
  if (boards_.size() > 1 && !rest.jumps.empty())
    rest.jumps[0].line.fail("this jump belongs to no board of the table; move it into the table");
  for (Listing& board : boards_) board.append(rest);
  return std::move(boards_);
}

}  // namespace chutes
