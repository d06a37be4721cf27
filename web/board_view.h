// The board on the page: its picture, where its parts lie, and what is known of each.
#pragma once

#include "app/results/board_result.h"
#include "web/job.h"

namespace chutes::web {

/// It needs no solving, so it can be sent first.
Json picture_of(const Board& board, const Rules& rules);

/// For a solution with its detail and its illustration.
Json shading_of(const BoardResult& result);

}  // namespace chutes::web
