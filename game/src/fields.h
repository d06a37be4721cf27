// The fields of one line of a board file.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace chutes {

struct Field {
  std::string_view text;  ///< without its quotes, and never empty
  int empty_before = 0;   ///< the empty cells between it and the field before
};

/// Splits at spaces, tabs, commas and semicolons, up to a comment.
void split_fields(std::string_view line, std::vector<Field>& fields);

/// Splits at `separator` alone, up to a comment. Cells lose their quotes; empty ones at the end are dropped.
std::vector<std::string_view> split_cells(std::string_view line, char separator);

/// 38, -3, 38.0 or 3.8e1. A number too large for any board comes back as 1e18.
std::optional<std::int64_t> read_integer(std::string_view text);

enum class JumpKind : std::uint8_t { kUnlettered, kLadder, kChute };

JumpKind read_jump_kind(std::string_view text);

/// Whether a line above the first data line is a title or a row of headings.
bool is_title(const std::vector<Field>& fields);

}  // namespace chutes
