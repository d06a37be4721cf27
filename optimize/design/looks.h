// What makes a board unpleasant to play on.
#pragma once

#include <span>

#include "game/board_grid.h"

namespace chutes {

/// What `jump` adds to the blemishes of a board that has `others`: for keeping to its row, lying flat or
/// running most of the board, for crossing, grazing or crowding them, and for covering the words on the
/// `labelled` squares. A board's total does not depend on the order of its jumps.
int blemishes_of(const Jump& jump, std::span<const Jump> others, const BoardGrid& grid,
                 std::span<const Square> labelled = {});

}  // namespace chutes
