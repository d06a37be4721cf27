// Every jump of a board followed once and for all.
#pragma once

#include <vector>

#include "chutes/rules.h"

namespace chutes {

/// In place of a square: the roll counts but the piece does not move.
inline constexpr Square kStays = -1;

/// By the square that a piece is aimed at, even past the last: where it comes to rest, or kStays.
std::vector<Square> landing_table(const Board& board, const Rules& rules);

/// The start of a jump that lies on a cycle of jumps, or 0.
Square find_cycle(const Board& board);

}  // namespace chutes
