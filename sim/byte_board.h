// Which games the byte kernels can play, and their boards in that form.
#pragma once

#include "chutes/game.h"
#include "sim/kernels/kernels.h"

namespace chutes {

/// Whether the byte kernels know its rules, its squares and rolls fit in bytes, and the square alone tells
/// whether a piece is stuck. Each of `more_marks` takes a byte too.
bool fits_in_bytes(const Game& game, int more_marks = 0);

/// A board that other dice share must not mark this game's traps.
enum class Traps : std::uint8_t { kMarked, kUnmarked };

/// These two are for a game that fits.
ByteBoard byte_board(const Game& game, Traps traps = Traps::kMarked);
std::uint8_t starting_byte(const Game& game, const ByteBoard& board);

}  // namespace chutes
