// What a cell of a board file says: a number, a line's letter, or the start of a title.
#pragma once

#include <cstdint>
#include <optional>

#include "boards/cells.h"
#include "boards/listing.h"

namespace chutes {

/// 38, -3, 38.0 or 3.8e1, but not +3. A number too large for any board comes back as 1e18.
std::optional<std::int64_t> read_integer(std::string_view text);
/// Why that gives nothing.
std::string why_not_whole(std::string_view text);
/// Fails at `line` unless the text is such a number.
std::int64_t integer_at(SourceLine line, std::string_view text);

enum class LineKind : std::uint8_t { kUnlettered, kLadder, kChute, kMiss, kAgain };

LineKind read_line_kind(std::string_view text);
Direction way_of(LineKind kind);

/// Whether a line above the first data line is a title or a row of headings.
bool is_title(const std::vector<Cell>& cells);

}  // namespace chutes
