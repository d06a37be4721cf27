// Branch and bound over boxes of weights.
#pragma once

#include "optimize/die/problem.h"

namespace chutes {

/// A proof stops when either runs out. Work is counted and not timed, so that every run gives the same
/// result.
struct ProofBudget {
  std::uint64_t regions = 0;
  double seconds = 0;  ///< that the work would take one ordinary core

  /// For OptimizeOptions::proof_budget.
  static ProofBudget of(std::uint64_t regions);
};

struct Proof {
  Candidate best;    ///< the die given, or a better one met on the way
  double bound = 0;  ///< a score that no allowed die beats
  ProofBudget spent = {};
  bool interrupted = false;  ///< by Control::should_wrap_up
  ProofStop stop = ProofStop::kBudget;
};

/// `best` has an exact score, which is not the worst unless the problem's tolerance is absolute.
Proof prove(const Problem& problem, Candidate best, ProofBudget budget, const Control& control);

}  // namespace chutes
