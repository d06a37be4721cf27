// Column headings of the pair form.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "boards/cells.h"

namespace chutes {

struct Headings {
  char separator = kAnySeparator;
  std::size_t columns = 0;
  std::vector<std::size_t> from;  ///< several where tables stand side by side
  std::vector<std::size_t> to;

  /// A line's cells, split as the headings were.
  [[nodiscard]] std::vector<std::string_view> cells(std::string_view line) const;
};

/// Nothing unless the line names both a column of starts and a column of ends.
std::optional<Headings> read_headings(std::string_view line);

/// Whether a title could be meant as headings that reverse the pairs.
bool names_end_before_start(std::string_view line);

}  // namespace chutes
