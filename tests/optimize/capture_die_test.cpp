// The best die under captures, on the joint chain and from sampled races.
#include "chutes/solve.h"
#include "optimize/die/objective.h"
#include "optimize/die/race_batch.h"
#include "optimize/die/sampled_search.h"
#include "optimize/problems.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(capture_die_test)

Board small_board() { return {30, {{3, 17}, {11, 25}, {22, 4}, {27, 9}}}; }

OptimizeOptions search_among(int players, Capture capture, double min_weight) {
  return {.min_weight = min_weight,
          .simulation = {.games = 1000, .players = {.count = players, .capture = capture}}};
}

BOOST_AUTO_TEST_CASE(the_classic_board_has_the_known_optimum_and_an_honest_gap) {
  OptimizeOptions options = search_among(2, Capture::kStart, 0.05);
  options.proof_budget = 16;
  const Optimum optimum = optimize(Game(classic_board()), options);
  BOOST_TEST(within(value_of(optimum.best).value, 0.593233, 1e-6));
  BOOST_CHECK(std::isnan(value_of(optimum.best).se) && !optimum.proven && optimum.bound > 0.6);
}

BOOST_AUTO_TEST_CASE(every_kind_of_capture_is_proven_on_a_small_board_and_agrees_with_the_solver) {
  for (const Capture capture : {Capture::kStart, Capture::kSwap, Capture::kBack}) {
    const OptimizeOptions options = search_among(2, capture, 0.05);
    const Optimum optimum = optimize(Game(small_board(), {.sixes = Sixes::kAgain}), options);
    Players players = options.simulation.players;
    players.opponents = Die::fair(6);
    const Game loaded(small_board(),
                      {.die = Die::loaded(value_of(optimum.best).weights), .sixes = Sixes::kAgain});
    BOOST_TEST(optimum.proven);
    BOOST_TEST(
        close_to(value_of(optimum.best).value, value_of(solve(loaded, {.players = players}).race).win[0]));
  }
}

BOOST_AUTO_TEST_CASE(the_best_die_may_make_the_race_very_long) {
  // It wins by holding its rival back, for thousands of rounds.
  const Game game(
      Board(7, {{2, 0}, {3, 6}, {4, 7}}),
      {.die = Die::fair(2), .overshoot = Overshoot::kWin, .sixes = Sixes::kCancel, .faces = {2, 1}});
  const Optimum optimum = optimize(game, search_among(2, Capture::kSwap, 0.01));
  BOOST_TEST(within(value_of(optimum.best).weights[0], 0.01, 1e-9));
  BOOST_TEST(within(value_of(optimum.best).value, 0.999607, 1e-6));
}

BOOST_AUTO_TEST_CASE(the_search_alone_finds_what_the_proof_confirms) {
  Draws draws(27);
  int proven = 0;
  for (int trial = 0; trial < 30; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = draws.game(8, 20, 4);
    if (solve(with_die(game, Die::fair(game.rules().die.faces()))).turns.mean_if_finished > 50) continue;
    OptimizeOptions options = search_among(2, static_cast<Capture>(draws.between(1, 2)), 0.02 * (trial % 2));
    options.simulation.games = 1;
    options.proof_budget = 0;
    const Optimum searched = optimize(game, options);
    options.proof_budget = 400;
    const Optimum optimum = optimize(game, options);
    if (!optimum.proven) continue;
    ++proven;
    BOOST_TEST(close_to(value_of(searched.best).value, value_of(optimum.best).value, 1e-6));
  }
  BOOST_TEST(proven >= 15);
}

BOOST_AUTO_TEST_CASE(a_batch_of_races_rates_the_dice_near_its_own_and_their_slopes) {
  const Rules rules{.dice = 2, .die = Die::fair(3), .overshoot = Overshoot::kBounce, .miss = {{5, 2}}};
  const Problem problem(Game(Board(16, {{3, 9}, {13, 4}}), rules), search_among(3, Capture::kSwap, 0), {});
  SimulateOptions races = problem.options().simulation;
  races.games = 1'000'000;
  const Weights thrown{0.3, 0.3, 0.4};
  const Weights near{0.25, 0.3, 0.45};
  Weights sampled_slopes;
  Weights slopes;
  const FaceObjective sampled(problem, std::make_unique<RaceBatch>(problem, thrown, races));
  const FaceObjective exact(problem, support_of(near));
  // Each limit is over five standard errors.
  const double score = sampled.score(near, 0, &sampled_slopes);
  BOOST_TEST(within(score, exact.score(near, 0, &slopes), 0.01));
  BOOST_TEST(!within(score, exact.score(thrown, 0), 0.01));
  for (std::size_t face = 0; face < slopes.size(); ++face)
    BOOST_TEST(within(sampled_slopes[face], slopes[face], 0.08));
}

BOOST_AUTO_TEST_CASE(the_sampled_search_comes_within_a_thousandth_of_the_exact_optimum) {
  const Game game(Board(20, {{3, 11}, {8, 16}, {14, 4}, {18, 7}}), {.die = Die::fair(4)});
  for (const double floor : {0.0, 0.1}) {
    const OptimizeOptions options = search_among(3, Capture::kStart, floor);
    const Optimum exact = optimize(game, options);
    BOOST_REQUIRE(exact.proven);
    const Problem problem(game, options, {});
    const RatedDie found = value_of(search_by_sampling(problem, {}).best);
    const double true_value = problem.exact_value(found.weights);
    BOOST_TEST(true_value > value_of(exact.best).value - 0.001);
    BOOST_TEST(within(found.value, true_value, 4 * found.se));
  }
}

BOOST_AUTO_TEST_CASE(a_sampled_search_that_is_wrapped_up_gives_its_best_die_so_far) {
  int asked = 0;
  const Optimum optimum = optimize(Game(classic_board()), search_among(4, Capture::kStart, 0.05),
                                   {.should_wrap_up = [&] { return ++asked > 1; }});
  BOOST_CHECK(optimum.interrupted && asked == 2);
  BOOST_TEST(value_of(optimum.best).value > optimum.fair_value + (10 * value_of(optimum.best).se));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
