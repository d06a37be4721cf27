// Lets a caller check its options before any work starts.
#pragma once

#include "chutes/duel.h"

namespace chutes {

/// Each throws Error if the options are out of range on any board, for a die of so many faces.
void check_options(const OptimizeOptions& options, int faces, std::string_view command = "optimize");
void check_options(const DuelOptions& options, int faces);

[[noreturn]] void refuse_choices(std::string_view command);

}  // namespace chutes
