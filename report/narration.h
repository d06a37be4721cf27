// One game, in words.
#pragma once

#include "app/play/table_game.h"

namespace chutes {

/// The board and the seed.
std::string title_of(const TableGame& game);
/// One line, for the move just made.
std::string narrate(const TableGame& game, const PlayedRoll& move);
/// How the game ended, and everyone's place.
std::string ranking_text(const TableGame& game);

}  // namespace chutes
