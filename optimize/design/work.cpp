#include "optimize/design/work.h"

#include <cmath>

#include "game/choices.h"
#include "game/states.h"

namespace chutes {

double work_of_means(const Game& game) {
  constexpr double kFixedWork = 4000;
  const double work_an_edge = states_of(game).keep_to(kPlainRules) ? 25 : 90;
  const auto jumps = static_cast<double>(game.board().jumps().size());
  const double work_of_the_core = std::min(jumps * jumps * jumps / 32, 3000 * edges_of(game));
  constexpr double kSolvesForBestPlay = 20;
  const double solves = has_choices(game.rules()) ? kSolvesForBestPlay : 1;
  return solves * (kFixedWork + (work_an_edge * edges_of(game)) + work_of_the_core);
}

double work_of_lengths(const Game& game, const Solution& solution, const SolveOptions& options) {
  constexpr double kStepsAMean = 25;
  constexpr double kWorkAnEdge = 1.4;
  const double steps = std::fmin(kStepsAMean * solution.turns.mean, static_cast<double>(options.max_rolls));
  const double seats = options.players.count;
  const double walks = (options.distribution ? 1 + static_cast<int>(!game.turns_are_rolls()) : 0) +
                       (seats > 1 ? 1 + static_cast<int>(!game.turns_are_rolls()) : 0);
  return steps * ((kWorkAnEdge * walks * edges_of(game)) + (seats > 1 ? seats * seats * seats : 0));
}

double work_of_skill(const Game& game, const Players& players) {
  constexpr double kRaces = 6;
  constexpr double kWorkAnEdgeOfARace = 600;
  const double rivals_places = players.capture == Capture::kNone ? 1 : game.finish();
  const double work_of_a_race = work_of_means(game) + (kWorkAnEdgeOfARace * edges_of(game) * rivals_places);
  return work_of_means(game) + (players.count > 1 ? kRaces * work_of_a_race : 0);
}

double work_of_joint_race(const JointSize& size, double rounds) {
  constexpr double kWorkAStep = 0.8;
  return kWorkAStep * size.steps_a_round * rounds;
}

}  // namespace chutes
