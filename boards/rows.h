// Rows under headings. The rows of a table, records, statements and lists of ends all become jumps here.
#pragma once

#include "boards/headings.h"

namespace chutes {

/// The jump in these two columns. `kind` is what its own row calls it.
ListedJump jump_in(const ColumnPair& pair, std::span<const std::string_view> cells, Direction kind,
                   Section section, SourceLine line);

/// Adds the jumps of a row, which has a cell for each heading.
void add_row(const Headings& headings, std::span<const std::string_view> cells, Section section,
             SourceLine line, Listing& listing);

/// One end of each of several jumps, such as "snake_heads": a column on its side.
struct EndList {
  std::string name;
  Section section;
  SourceLine line;
  std::vector<std::string_view> cells = {};
};

/// Fails unless they pair up.
void add_end_lists(std::span<const EndList> lists, Listing& listing);

}  // namespace chutes
