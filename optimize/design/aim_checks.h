// Aims that need no search to be refused. Each check throws Error, blaming the flags.
#pragma once

#include "optimize/design/figures.h"

namespace chutes {

/// Whether the aim lies within what any board can give.
void check_reach(const Aim& aim, const Figure& figure, double tolerance);
/// Whether a board like this one is long enough.
void check_length(const std::vector<Aim>& aims, double tolerance, const Game& first);
/// Whether one board can meet them all.
void check_consistency(const std::vector<Aim>& aims, double tolerance);

}  // namespace chutes
