// Dice that are cheap to list and hard to climb to: the corners of the allowed region, and dice with a few
// equal faces. An optimum there can be a narrow spike, as a die that is nearly certain follows one route.
#pragma once

#include "optimize/die/problem.h"

namespace chutes {

/// The best few, best first, with rough scores. Where there are too many to try, it tries a seeded sample,
/// and improves the best of those by exchanging faces.
std::vector<Candidate> best_simple_dice(const Problem& problem, const Control& control);

}  // namespace chutes
