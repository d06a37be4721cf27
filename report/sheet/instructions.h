// The rules in force, in words for the family that plays.
#pragma once

#include "app/request.h"

namespace chutes {

/// A short paragraph for each rule, in the order that a turn meets them. `board` is as those rules play it.
std::vector<std::string> instructions_for(const Request& request, const Board& board);

}  // namespace chutes
