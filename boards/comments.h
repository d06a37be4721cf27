// The comments of a board file, where they matter beyond one line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace chutes {

/// Puts spaces in place of each /* comment */, <!-- comment --> and docstring, but keeps the ends of lines.
void blank_long_comments(std::string& text);

/// Whether it holds only reversed headings, as "# to, from" does.
bool reverses_pairs(std::string_view comment);

/// Of the first such comment; or 0.
std::uint64_t line_of_reversing_comment(std::string_view text);

}  // namespace chutes
