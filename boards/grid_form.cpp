// Reads a grid: n rows of n numbers, with -1 for no jump. The last row holds squares 1 to n, and rows go back
// and forth.
#include <fmt/format.h>

#include "base/sizes.h"
#include "boards/forms.h"
#include "boards/tokens.h"

namespace chutes {
namespace {

constexpr std::int64_t kNoJump = -1;

struct GridRow {
  SourceLine line;
  std::vector<std::int64_t> numbers = {};
};

/// A row ends with its bracket, or with its line if it has none. Words may only come first, or after the
/// brackets.
class GridRows {
 public:
  /// None if the text holds anything else.
  std::vector<GridRow> read(LineReader& reader) && {
    for (; !reader.cursor.at_end(); reader.cursor.advance()) {
      const bool is_named = reader.cursor.text().find_first_of("[{") != std::string_view::npos;
      if (is_title(reader.cursor.cells()) && !is_named && (rows_.empty() || has_closed_)) continue;
      const auto takes = [&](const Token& token) { return take(token, reader.line()); };
      if (!std::ranges::all_of(tokens_of(reader.cursor.cells()), takes)) return {};
      is_in_a_row_ = is_in_a_row_ && depth_ > 1;
    }
    return depth_ == 0 ? std::move(rows_) : std::vector<GridRow>{};
  }

 private:
  bool take(const Token& token, SourceLine line) {
    if (token.kind == Token::Kind::kNumber && !is_in_a_row_) rows_.push_back({line});
    is_in_a_row_ = token.kind == Token::Kind::kNumber;
    if (is_in_a_row_) rows_.back().numbers.push_back(token.number);
    if (token.kind == Token::Kind::kOpen) ++depth_;
    if (token.kind == Token::Kind::kClose) has_closed_ = --depth_ == 0;
    return is_in_a_row_ || token.kind == Token::Kind::kOpen || token.kind == Token::Kind::kClose ||
           rows_.empty();
  }

  std::vector<GridRow> rows_;
  bool is_in_a_row_ = false;
  bool has_closed_ = false;
  int depth_ = 0;
};

}  // namespace

std::optional<Listing> read_grid(std::string_view text, const std::string& name) {
  // Only a grid has -1 so early.
  const std::string_view early = text.substr(0, 4096);
  const auto has_no_jump_before = [&](char next) {
    return early.find(std::string("-1") + next) != std::string_view::npos;
  };
  if (std::ranges::none_of(std::string_view(" \t\r\n,;]}\"."), has_no_jump_before)) return std::nullopt;
  LineReader reader(text, name);
  std::vector<GridRow> rows = GridRows().read(reader);
  // Judges give the side first.
  if (!rows.empty() && rows[0].numbers == std::vector<std::int64_t>{std::ssize(rows) - 1})
    rows.erase(rows.begin());
  const auto has_no_jump = [](const GridRow& row) { return std::ranges::count(row.numbers, kNoJump) > 0; };
  const auto side = std::ssize(rows);
  if (side < 2 || std::ssize(rows[0].numbers) != side || std::ranges::none_of(rows, has_no_jump))
    return std::nullopt;
  Listing listing{rows[0].line};
  listing.add_shape(side, side, listing.line);
  for (std::int64_t row = 0; row < side; ++row) {
    const auto& [line, numbers] = rows[as_size(side - 1 - row)];
    if (std::ssize(numbers) != side)
      line.fail(fmt::format("a grid of {0} rows needs {0} numbers in each, but this has {1}", side,
                            numbers.size()));
    for (std::int64_t along = 0; along < side; ++along) {
      const std::int64_t to = numbers[as_size(row % 2 == 0 ? along : side - 1 - along)];
      if (to != kNoJump) listing.jumps.push_back({(row * side) + along + 1, to, line});
    }
  }
  return listing;
}

}  // namespace chutes
