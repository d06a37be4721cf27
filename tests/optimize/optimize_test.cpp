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

BOOST_AUTO_TEST_CASE(a_blend_of_every_face_is_proven) {
  const Optimum optimum =
      optimize(Game(classic_board()), {.objective = Objective::kRolls, .min_weight = 0.05});
  BOOST_CHECK(optimum.proven && close_to(optimum.bound, 32.2225, 1.1e-4));
}

BOOST_AUTO_TEST_CASE(the_careful_cheat_is_proven_and_lasts_as_long_as_asked) {
  const Optimum optimum = optimize(Game(classic_board()), {.unnoticed = 100});
  BOOST_CHECK(optimum.proven && within(value_of(optimum.best).value, 0.540724, 1e-6));
  double evidence = 0;
  for (const double weight : value_of(optimum.best).weights) evidence += weight * std::log(weight * 6);
  BOOST_TEST(close_to(optimum.throws_to_notice, std::log(20) / evidence));
  BOOST_CHECK(optimum.throws_to_notice >= 100 && optimum.throws_to_notice < 100.01);
}

BOOST_AUTO_TEST_CASE(narrow_corners_are_found) {
  const Optimum floored = optimize(Game(classic_board()), {.min_weight = 0.003, .proof_budget = 0});
  BOOST_TEST(within(value_of(floored.best).value, 0.722020, 1e-6));
  const Optimum capped = optimize(Game(Board(36, {}), {.die = Die::fair(12)}),
                                  {.objective = Objective::kRolls, .max_weight = 0.34, .proof_budget = 0});
  BOOST_TEST(value_of(capped.best).value < 6.334);
}

/// Some faces at random share all that the floor leaves: equally, or each in turn up to the cap.
Weights simple_rival(Draws& draws, int faces, const OptimizeOptions& options) {
  Weights die(faces, options.min_weight);
  double spare = 1 - (faces * options.min_weight);
  const double most = std::min(options.max_weight - options.min_weight, spare / draws.between(1, 3));
  for (int face = draws.between(0, faces - 1); spare > 1e-12; face = draws.between(0, faces - 1)) {
    const double more = std::min({spare, most, options.max_weight - die[face]});
    die[face] += more;
    spare -= more;
  }
  return die;
}

BOOST_AUTO_TEST_CASE(no_simple_rival_beats_the_search_at_any_floor_cap_or_size) {
  constexpr std::array kFloors{0.0, 0.0, 1e-4, 0.003, 0.02};
  constexpr std::array kCaps{1.0, 1.0, 0.9, 0.51, 0.34};
  Draws draws(14);
  for (int trial = 0; trial < 40; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const int faces = std::array{3, 4, 6, 6, 8, 12, 14}.at(trial % 7);
    const Rules rules{.die = Die::fair(faces)};
    const Game game(draws.board(rules, 15, 40), rules);
    const OptimizeOptions options{.objective = static_cast<Objective>(draws.between(0, 1)),
                                  .min_weight = kFloors.at(draws.between(0, 4)),
                                  .max_weight = kCaps.at(draws.between(0, 4)),
                                  .proof_budget = 0,
                                  .simulation = {.games = 10, .players = {.count = 2}}};
    const Problem problem(game, options, {});
    const Optimum optimum = optimize(game, options);
    const double found = optimum.best ? problem.score_of(optimum.best->value) : kWorstScore;
    for (int rival = 0; rival < 100; ++rival)
      BOOST_TEST(problem.score_of(problem.exact_value(simple_rival(draws, faces, options))) <= found + 1e-6);
  }
}

BOOST_AUTO_TEST_CASE(a_proof_that_is_told_to_wrap_up_keeps_its_die_and_bound) {
  double gap = kUndefined;
  const auto watch = [&](const Progress& progress) {
    if (progress.gap && progress.done > 200) gap = *progress.gap;
    return true;
  };
  const Optimum optimum =
      optimize(Game(classic_board()), {.objective = Objective::kRolls, .min_weight = 0.05},
               {.on_progress = watch, .should_wrap_up = [&] { return gap > 0; }});
  BOOST_CHECK(optimum.interrupted && !optimum.proven && !optimum.sampled);
  BOOST_TEST(close_to(value_of(optimum.best).value, 32.2225, 2e-6));
  BOOST_TEST(close_to(gap, 1 - (optimum.bound / value_of(optimum.best).value)));
}

/// The best score among dice of two or three faces whose weights are multiples of a step.
double best_on_a_grid(const Problem& problem) {
  const int steps = (problem.faces() == 2 ? 400 : 30) / (problem.has_captures() ? 3 : 1);
  double best = kWorstScore;
  for (int first = 0; first <= steps; ++first) {
    for (int third = 0; third <= (problem.faces() == 2 ? 0 : steps - first); ++third) {
      Weights die{1.0 * first / steps, 1.0 * (steps - first - third) / steps, 1.0 * third / steps};
      die.resize(problem.faces());
      if (std::ranges::max(die) > problem.options().max_weight) continue;
      if (throws_to_notice(die) < problem.options().unnoticed) continue;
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
    if (draws.one_in(3)) options.unnoticed = draws.between(3, 60);
    const Problem problem(game, options, {});
    const double grid = best_on_a_grid(problem);
    const Optimum optimum = optimize(game, options);
    BOOST_REQUIRE(optimum.best.has_value() == (grid != kWorstScore));
    if (!optimum.best) continue;
    ++found;
    BOOST_TEST(problem.score_of(value_of(optimum.best).value) >= grid - 1e-6);
    BOOST_TEST(problem.score_of(optimum.bound) >= grid - 1e-12);
    BOOST_TEST(std::ranges::max(value_of(optimum.best).weights) <= options.max_weight);
    BOOST_TEST(optimum.throws_to_notice >= options.unnoticed);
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
