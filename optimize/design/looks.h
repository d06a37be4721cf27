// What makes a board unpleasant to play on.
#pragma once

#include <span>

#include "game/board_grid.h"

namespace chutes {

/// What `jump` adds to the blemishes of a board that has `others`: for keeping to its row, lying flat or
/// climbing most of the board, and for crossing or crowding them. A board's total does not depend on the
/// order of its jumps.
int blemishes_of(const Jump& jump, std::span<const Jump> others, const BoardGrid& grid);

}  // namespace chutes
