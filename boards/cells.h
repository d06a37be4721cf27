// The cells of one line of a board file.
#pragma once

#include <string_view>
#include <vector>

namespace chutes {

struct Cell {
  std::string_view text;  ///< without its quotes, and never empty
  int empty_before = 0;   ///< the empty cells between it and the one before
};

/// In place of one separator: spaces, tabs, commas and semicolons alike.
inline constexpr char kAnySeparator = ' ';

/// The bytes of a colour such as #f00 that `text` begins with, or 0.
std::size_t colour_at(std::string_view text);

/// Replaces `cells` with those of the line, up to a comment.
void split_cells(std::string_view line, char separator, std::vector<Cell>& cells);

}  // namespace chutes
