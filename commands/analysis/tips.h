// The decisions in which best play is not the obvious move, in words.
#pragma once

#include "commands/analysis/board_result.h"

namespace chutes {

/// Those that matter most come first.
std::vector<Tip> tips_from(const std::vector<Decision>& decisions, const Request& request);

}  // namespace chutes
