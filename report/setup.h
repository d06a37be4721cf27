// What was played, in words.
#pragma once

#include <string>

#include "app/request.h"

namespace chutes {

/// The dice and every rule, in a sentence.
std::string rules_text(const Request& request);
/// "100 squares, 9 ladders, 10 chutes".
std::string board_text(const Board& board);

/// What each face of the die shows.
std::vector<std::string> face_labels(const Request& request);

}  // namespace chutes
