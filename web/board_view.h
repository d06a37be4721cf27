// The board as the page draws it.
#pragma once

#include "commands/analysis/analysis.h"
#include "web/job.h"

namespace chutes::web {

/// Its art, and where its squares and jumps lie. The rules need not fit the board.
Json picture_of(const Board& board, const Rules& rules);
/// Each square's colour and note, each jump's worth, the traps and the advice. Null unless the piece was
/// solved.
Json shading_of(const BoardView& result);
/// How far a piece gets on a board that is unsolvable.
std::string dead_end_text(const BoardView& piece);

}  // namespace chutes::web
