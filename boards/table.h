// The lines of a file that are headings, and the rows under them.
#pragma once

#include <map>

#include "boards/line_reader.h"
#include "boards/rows.h"

namespace chutes {

/// The headings on the cursor's line, unless they are a sentence that only has their words.
std::optional<Headings> headings_at(const Cursor& cursor);

/// `is_below_jumps` tells whether the file has had any so far.
class BoardTable {
 public:
  /// Returns whether the reader's line is headings. A line without bars ends a table that has them.
  bool take_headings(const LineReader& reader, bool is_below_jumps);
  /// The comments above the reader's line may be headings, or rows.
  void weigh_comments(const LineReader& reader, bool is_below_jumps);
  /// Null outside a table.
  [[nodiscard]] const Headings* headings() const { return headings_ ? &*headings_ : nullptr; }

  /// Under two headings a pair may be written in any way, so those lines are no rows.
  [[nodiscard]] bool has_a_row_at(const Cursor& cursor) const;
  /// Adds to `listing`, unless a column tells boards apart.
  void read_row(LineReader& reader, Section section, Listing& listing);

  [[nodiscard]] bool has_boards() const { return !boards_.empty(); }
  /// Each with what the rest of the file says.
  std::vector<Listing> boards(Listing rest);

 private:
  void take_commented_headings(const LineReader& reader, bool is_below_jumps);
  Listing& board_of(const Headings& headings, std::span<const std::string_view> cells, SourceLine line);

  std::optional<Headings> headings_;
  std::vector<Listing> boards_;
  std::map<std::vector<std::string_view>, std::size_t> board_numbers_;
  std::size_t board_ = 0;
  bool numbers_rows_ = true;  ///< an `index` does if no two rows running share it
};

}  // namespace chutes
