// The score of a player who may pick any die of a box for every throw, knowing the state and the turn. No one
// die in the box beats it. Its slack is in proportion to the box's width, but it holds up on wide boxes.
#pragma once

#include "optimize/proof/programme.h"

namespace chutes {

struct FirstOrderBound {
  double score = 0;
  double backups = 0;  ///< that it took
};

/// `target` is the score to get under. It and `most_rounds` set how far the programme runs, and never make
/// the bound wrong.
FirstOrderBound first_order_bound(const Problem& problem, const Programme& programme, const Box& box,
                                  double target, std::uint64_t most_rounds);

}  // namespace chutes
