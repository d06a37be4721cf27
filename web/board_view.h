// The board on the page: its picture, where its parts lie, and what is known of each.
#pragma once

#include "commands/analysis/board_result.h"
#include "web/job.h"

namespace chutes::web {

/// It needs no solving, so it can be sent first.
Json picture_of(const Board& board, const Rules& rules);

/// For a solution with its detail and its illustration. The start of a jump is shaded as the square that it
/// leads to.
Json shading_of(const BoardResult& result, const Board& board, const Rules& rules);

}  // namespace chutes::web
