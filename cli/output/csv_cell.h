// Text in a cell of CSV.
#pragma once

#include <string>
#include <string_view>

#include "system/terminal_text.h"

namespace chutes::cli {

/// Quoted where CSV needs it. Text that a spreadsheet would run as a formula gets an apostrophe first.
inline std::string csv_text(std::string_view text) {
  std::string cell = printable(text);
  if (cell.find_first_of("=+-@") == 0) cell.insert(0, "'");
  if (cell.find_first_of("\",;") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace chutes::cli
