#include "optimize/problems.h"
#include "optimize/proof/box_bound.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(bound_test)

BOOST_AUTO_TEST_CASE(no_die_beats_the_bound_of_a_box_that_holds_it) {
  Draws draws(10);
  int tight = 0;
  for (int trial = 0; trial < 300; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = draws.game();
    OptimizeOptions options = random_search(draws, game);
    if (draws.one_in(5)) options.simulation.max_rolls = 6;
    const Problem problem(game, options, {});
    if (problem.game().status() == Status::kUnsolvable) continue;
    const BoxBound bounds(problem);
    for (const double reach : {0.0, 0.01, 0.1, 1.0}) {
      const Weights die = random_weights(draws, game.rules().die.faces());
      Box box{die, die};
      for (double& low : box.low) low = std::max(0.0, low - (reach * draws.share()));
      for (double& high : box.high) high = std::min(1.0, high + (reach * draws.share()));
      box.tighten();
      const double score = problem.score_of(problem.exact_value(die));
      if (score == kWorstScore) continue;
      // The target decides only how hard the bound works, so one that is far off must do no harm.
      for (const double target : {score - 2, score + 0.01, score + 2})
        BOOST_TEST(score <= bounds.score(box, target));
      tight += reach == 0 && bounds.score(box, score) < score + 1e-4 ? 1 : 0;
    }
  }
  BOOST_TEST(tight > 150);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
