// What both forms of text share: errors on the current line, lettered lines and bare pairs.
#pragma once

#include "boards/cursor.h"

namespace chutes {

struct LineReader {
  /// The arguments must outlive it.
  LineReader(std::string_view text, const std::string& name) : cursor(text, name), file(&name) {}

  [[nodiscard]] SourceLine line() const { return {file, cursor.line()}; }
  [[noreturn]] void fail(const std::string& cause) const { line().fail(cause); }

  /// An empty cell is harmless only as a margin, or between whole groups of `group` cells.
  void require_no_gaps(std::size_t group, int indent = 0) const;
  void read_lettered_line(Listing& listing) const;
  void read_bare_pairs(Listing& listing) const;

  Cursor cursor;
  const std::string* file;
};

}  // namespace chutes
