// Column headings of the pair form, which also serve as the keys of records.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "boards/cells.h"
#include "boards/listing.h"

namespace chutes {

/// Two columns that hold a jump.
struct ColumnPair {
  std::size_t from = 0;
  std::size_t to = 0;
  Ordering ordering = Ordering::kStartAndEnd;  ///< a bare top and bottom are left to right
  Direction named = Direction::kEither;        ///< by its names, which its numbers must agree with
};

struct Headings {
  char separator = kAnySeparator;
  std::size_t columns = 0;
  std::vector<ColumnPair> pairs;           ///< several where tables stand side by side
  bool is_lopsided = false;                ///< a start lacks its end, or an end its start
  bool has_unused_ends = false;            ///< other columns may hold jumps too
  std::vector<std::size_t> board_columns;  ///< whose values tell boards apart
  bool may_number_rows = false;            ///< those could as well count the jumps of one board
  std::optional<std::size_t> kind_column;  ///< such as "type"
  /// These three are in the tables that chutes writes.
  std::optional<std::size_t> squares_column;
  std::optional<std::size_t> miss_column;
  std::optional<std::size_t> again_column;

  /// A line's cells, split as the headings were.
  [[nodiscard]] std::vector<std::string_view> cells(std::string_view line) const;
};

/// Of names that are already apart. It has no pairs unless they name both ends of a jump.
Headings headings_of(std::span<const std::string_view> names);

/// Nothing unless the line names both ends of a jump.
std::optional<Headings> read_headings(std::string_view line);

/// Whether a title could be meant as headings that reverse the pairs below it, which go `way`.
bool may_reverse_pairs(std::string_view title, Direction way);

/// Whether a title such as "Ladders,,Snakes," names the kinds of columns, and the row has other jumps.
bool goes_against_kinds_in(std::string_view title, std::span<const ListedJump> row);

/// Whether a title could be meant as headings over a row of so many numbers, which would then be no pairs.
bool may_head_other_columns(std::string_view title, std::size_t numbers);

}  // namespace chutes
