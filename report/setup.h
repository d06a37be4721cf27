// What was played, in words.
#pragma once

#include <string>

#include "app/request.h"

namespace chutes {

/// The dice and every rule, in a sentence.
std::string rules_text(const Request& request);
/// "100 squares, 9 ladders, 10 chutes".
std::string board_text(const Board& board);
/// "Removed: ladder 28 to 84. Added: ladder 28 to 52."
std::string changes_text(const JumpChanges& changes);

/// What each face of the die shows.
std::vector<std::string> face_labels(const Request& request);

}  // namespace chutes
