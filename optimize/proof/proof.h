// Branch and bound over boxes of weights.
#pragma once

#include "optimize/die/problem.h"

namespace chutes {

struct Proof {
  Candidate best;    ///< the die given, or a better one met on the way
  double bound = 0;  ///< a score that no allowed die beats
  std::uint64_t boxes = 0;
};

/// `best` has an exact score that is not the worst.
Proof prove(const Problem& problem, Candidate best, const Control& control);

}  // namespace chutes
