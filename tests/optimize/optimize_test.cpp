#include "chutes/optimize.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include "optimize/problems.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(optimize_test)

BOOST_AUTO_TEST_CASE(always_five_is_found_and_proven) {
  const Game game(classic_board());
  const Optimum win = optimize(game);
  const Optimum rolls = optimize(game, {.objective = Objective::kRolls});
  for (const Optimum& optimum : {win, rolls}) {
    BOOST_CHECK(optimum.proven && value_of(optimum.best).weights == (Weights{0, 0, 0, 0, 1, 0}));
    BOOST_TEST(value_of(optimum.sampled).rolls.mean == 16);
  }
  BOOST_TEST(within(value_of(win.best).value, 0.893377, 1e-6));
  BOOST_TEST(within(win.fair_value, 0.507912, 1e-6));
  BOOST_TEST(value_of(rolls.best).value == 16);
  BOOST_TEST(rolls.value_if_imperfect > 20);
  BOOST_CHECK(std::ranges::any_of(rolls.local_optima,
                                  [](const RatedDie& die) { return within(die.value, 29.2099, 1e-4); }));
}

BOOST_AUTO_TEST_CASE(a_floor_on_each_face_is_kept_and_its_gap_is_admitted) {
  for (const auto& [objective, value] :
       {std::pair{Objective::kWin, 0.589233}, {Objective::kRolls, 32.2225}}) {
    const Optimum optimum =
        optimize(Game(classic_board()), {.objective = objective, .min_weight = 0.05, .proof_budget = 50});
    BOOST_TEST(close_to(value_of(optimum.best).value, value, 2e-6));
    BOOST_TEST(std::ranges::min(value_of(optimum.best).weights) >= 0.05);
    BOOST_CHECK(!optimum.proven && optimum.regions == 50);
  }
}

/// The best score among dice of two or three faces whose weights are multiples of a step.
double best_on_a_grid(const Problem& problem) {
  const int steps = problem.faces() == 2 ? 400 : 30;
  double best = kWorstScore;
  for (int first = 0; first <= steps; ++first) {
    for (int third = 0; third <= (problem.faces() == 2 ? 0 : steps - first); ++third) {
      Weights die{1.0 * first / steps, 1.0 * (steps - first - third) / steps, 1.0 * third / steps};
      die.resize(problem.faces());
      if (std::ranges::max(die) > problem.options().max_weight) continue;
      best = std::max(best, problem.score_of(problem.exact_value(die)));
    }
  }
  return best;
}

BOOST_AUTO_TEST_CASE(no_die_on_a_fine_grid_beats_the_result) {
  Draws draws(11);
  int found = 0;
  for (int trial = 0; trial < 40; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = draws.game(5, 14, 3);
    OptimizeOptions options = random_search(draws, game);
    options.proof_budget = 100;
    if (draws.one_in(3)) options.max_weight = 0.7;
    const Problem problem(game, options, {});
    const double grid = best_on_a_grid(problem);
    const Optimum optimum = optimize(game, options);
    BOOST_REQUIRE(optimum.best.has_value() == (grid != kWorstScore));
    if (!optimum.best) continue;
    ++found;
    BOOST_TEST(problem.score_of(value_of(optimum.best).value) >= grid - 1e-6);
    BOOST_TEST(problem.score_of(optimum.bound) >= grid - 1e-12);
    BOOST_TEST(std::ranges::max(value_of(optimum.best).weights) <= options.max_weight);
  }
  BOOST_TEST(found > 25);
}

BOOST_AUTO_TEST_CASE(threads_change_nothing) {
  const tbb::global_control most(tbb::global_control::max_allowed_parallelism, 5);
  const auto on = [](int threads) {
    const Optimum optimum = tbb::task_arena(threads).execute(
        [] { return optimize(Game(random_board(6, 6, 6, 3)), {.max_weight = 0.6, .proof_budget = 200}); });
    return std::tuple{value_of(optimum.best).weights, optimum.bound, optimum.local_optima.size()};
  };
  BOOST_CHECK(on(1) == on(5));
}

BOOST_AUTO_TEST_CASE(twenty_faces_are_searched_by_moves_between_sets) {
  const Optimum optimum = optimize(Game(Board(51, {}), {.die = Die::fair(20)}),
                                   {.objective = Objective::kRolls, .proof_budget = 0});
  BOOST_TEST(value_of(optimum.best).value == 3);
  BOOST_CHECK(!optimum.every_face_set_tried && std::isnan(optimum.bound));
}

BOOST_AUTO_TEST_CASE(impossible_searches_say_so) {
  BOOST_CHECK(!optimize(Game(Board(10, {{10, 1}}))).best);
  BOOST_TEST(
      contains(error_of([] { optimize(Game(classic_board()), {.min_weight = 0.2}); }), "no die can meet"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
