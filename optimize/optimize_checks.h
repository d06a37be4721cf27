// Lets a caller check its options before any work starts.
#pragma once

#include "chutes/duel.h"

namespace chutes {

/// Each throws Error if the options are out of range on any board, for a die of so many faces.
void check_options(const OptimizeOptions& options, int faces, std::string_view command = "optimize");
void check_options(const DuelOptions& options, int faces);

/// As many as were asked for, unless the best die's games are very long, as a rare face can make them.
std::uint64_t games_for_a_check(const Game& game, const SimulateOptions& options, const Control& control);

[[noreturn]] void refuse_choices(std::string_view command);

}  // namespace chutes
