// Boards as pictures.
#pragma once

#include "app/request.h"
#include "report/document.h"

namespace chutes {

/// The board as those rules play it. Its caption is `lead`, and then what it holds.
GameBoard game_board(const Board& board, const Rules& rules, const std::string& lead);
void mark_changes(const JumpChanges& changes, GameBoard& picture);
/// Adds its picture or, if that is past a limit or the memory that `control` has left, a line that says so.
void add_picture(GameBoard board, const Control& control, Document& document);
Document gallery_of(const Request& request, const BoardFile& file);

}  // namespace chutes
