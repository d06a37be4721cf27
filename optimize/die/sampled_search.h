// The best die of a race with captures whose joint chain is too large, from sampled races.
#pragma once

#include "optimize/die/problem.h"

namespace chutes {

/// Fills `best` and the values beside it, each from races that the search did not see.
Optimum search_by_sampling(const Problem& problem, const Control& control);

}  // namespace chutes
