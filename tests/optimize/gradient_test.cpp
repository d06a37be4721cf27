#include "chutes/solve.h"
#include "optimize/die/objective.h"
#include "optimize/problems.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(gradient_test)

BOOST_AUTO_TEST_CASE(scores_match_the_solver_and_gradients_match_finite_differences) {
  constexpr double kStep = 1e-6;
  Draws draws(9);
  int checked = 0;
  for (int trial = 0; trial < 400; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = varied(draws.game(), trial, draws);
    const Problem problem(game, random_search(draws, game), {});
    const Weights die = random_weights(draws, game.rules().die.faces());
    const FaceObjective objective(problem, support_of(die));
    Weights gradient;
    const double score = objective.score(die, 0, &gradient);
    const double exact = problem.score_of(problem.exact_value(die));
    if (exact < -15) {
      BOOST_TEST(score < -14);
      continue;
    }
    const bool outlasts_the_search =
        problem.is_race() && problem.prizes().on(problem.horizon() + 1) > problem.prizes().walkover() + 1e-9;
    if (outlasts_the_search) {
      BOOST_TEST(score < exact + 1e-7);
      continue;
    }
    const double turns = solve(with_die(game, Die::loaded(die))).turns.mean_if_finished;
    if (problem.prizes().walkover() > 0 && turns > 1e4) {
      BOOST_TEST(score > exact - 1e-7);  // the search leaves out the cap
      continue;
    }
    ++checked;
    BOOST_TEST(within(score, exact, 1e-7));
    for (std::size_t face = 0; face < die.size(); ++face) {
      if (die[face] == 0) continue;
      const auto moved = [&](double step) {
        Weights near = die;
        near[face] += step;
        return objective.score(near, 0);
      };
      const double slope = (moved(kStep) - moved(-kStep)) / (2 * kStep);
      BOOST_TEST(within(gradient[face], slope, 1e-6 * (1 + std::abs(slope))));
    }
  }
  BOOST_TEST(checked > 200);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
