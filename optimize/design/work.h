// What rating a board costs. Work is counted in estimated nanoseconds of one core, so that budgets do not
// depend on the machine.
#pragma once

#include "analysis/exact/joint/joint_race.h"

namespace chutes {

inline constexpr double kWorkASecond = 1e9;
/// Up to the first finish.
inline constexpr double kWorkASampledTurn = 5;

inline double edges_of(const Game& game) {
  return static_cast<double>(game.finish() * game.outcomes().size());
}

/// Of making a game and solving it for its means.
double work_of_means(const Game& game);
/// Of following one piece until its chance of still playing is negligible.
double work_of_lengths(const Game& game, const Solution& solution, const SolveOptions& options);
/// Of the three strategies and, with rivals, of the races between them.
double work_of_skill(const Game& game, const Players& players);
double work_of_joint_race(const JointSize& size, double rounds);

}  // namespace chutes
