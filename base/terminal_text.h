// Text on a terminal: what is safe to print, and how wide it is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chutes {

/// Valid UTF-8 in which control characters, and marks that reorder text, are spelled out like \x1B.
std::string printable(std::string_view text);

/// The columns that printable text takes.
std::size_t columns_of(std::string_view text);

/// Cut or filled with spaces to exactly `columns`.
std::string fitted(std::string_view text, std::size_t columns);

/// Broken at spaces into lines of at most `columns`; a longer word gets a line of its own.
std::vector<std::string> wrap(std::string_view text, std::size_t columns);

std::string repeated(std::string_view text, std::size_t times);

/// What the reader of some text can show.
struct Screen {
  bool is_terminal = false;
  bool colour = false;
  bool unicode = false;
  std::size_t columns = 100;
  std::size_t rows = 24;
};

}  // namespace chutes
