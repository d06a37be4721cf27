// Lets a caller check its options before any work starts.
#pragma once

#include "chutes/optimize.h"

namespace chutes {

/// Throws Error if the options are out of range on any board, for a die of so many faces.
void check_options(const OptimizeOptions& options, int faces);

}  // namespace chutes
