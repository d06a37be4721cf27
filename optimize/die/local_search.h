// NLopt's SLSQP on the dice that have one set of faces.
#pragma once

#include "optimize/die/objective.h"

namespace chutes {

struct Effort {
  double tolerance;  ///< of the score
  int evaluations;
  int restarts;  ///< from the best point, while it is not stationary
};

inline constexpr Effort kRough{1e-5, 40, 0};
inline constexpr Effort kForAReply{1e-9, 60, 1};
inline constexpr Effort kOnTheJointChain{1e-11, 40, 1};
inline constexpr Effort kThorough{1e-13, 200, 3};

/// The best die that the search met in `box` and within the limit on divergence. NLopt's own verdict is not
/// used.
Candidate climb(const FaceObjective& objective, const Box& box, const Weights& start, Effort effort);

}  // namespace chutes
