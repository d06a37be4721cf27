// What both forms of text share: errors on the current line, and lettered lines.
#pragma once

#include "boards/board_collector.h"
#include "boards/cursor.h"

namespace chutes {

/// Ends a refusal of a line whose shape is unknown.
inline constexpr std::string_view kFormThatWorks =
    "; a form that works is one jump a line, such as '3 17' or 'snake 22 4'";

struct LineReader {
  [[nodiscard]] SourceLine line() const { return collector->at(cursor.line()); }
  [[noreturn]] void fail(std::string_view cause) const { collector->fail(line(), cause); }
  [[nodiscard]] std::int64_t integer(std::string_view text) const;

  /// An empty cell is harmless only as a margin, or between whole groups of `group` cells.
  void require_no_gaps(std::size_t group, int indent = 0) const;
  void require_room(const Listing& listing) const;
  void read_lettered_line(Listing& listing) const;

  Cursor cursor;
  BoardCollector* collector;
};

}  // namespace chutes
