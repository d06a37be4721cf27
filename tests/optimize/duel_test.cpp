#include "chutes/duel.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include "chutes/solve.h"
#include "optimize/duel/matrix_game.h"
#include "optimize/problems.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(duel_test)

BOOST_AUTO_TEST_CASE(a_matrix_game_mixes_its_choices_and_drops_a_bad_one) {
  const auto [rows, columns] = solve_matrix_game({{3, -1}, {-2, 1}, {-3, -3}});
  BOOST_CHECK(close_to(rows[0], 3.0 / 7) && close_to(rows[1], 4.0 / 7) && rows[2] == 0);
  BOOST_CHECK(close_to(columns[0], 2.0 / 7) && close_to(columns[1], 5.0 / 7));
}

BOOST_AUTO_TEST_CASE(on_the_classic_board_the_first_seat_keeps_always_five) {
  const Duel result = duel(Game(classic_board()));
  BOOST_CHECK(result.proven && within(result.value, 0.629943, 1e-6) &&
              within(result.fair_value, 0.507912, 1e-6));
  BOOST_REQUIRE(result.strategies[0].size() == 1 && result.strategies[1].size() == 1);
  BOOST_CHECK(result.strategies[0][0].weights == (Weights{0, 0, 0, 0, 1, 0}));
  BOOST_TEST(support_of(result.strategies[1][0].weights) == 0b101000U);
}

/// Seat 1's score, by the solver alone.
double score_of(const Game& game, const Strategy& first, const Strategy& second) {
  double score = 0;
  for (const PickedDie& own : first) {
    for (const PickedDie& other : second) {
      const Players players{.count = 2, .opponents = Die::loaded(other.weights)};
      const Race race =
          value_of(solve(with_die(game, Die::loaded(own.weights), {}), {.players = players}).race);
      score += own.chance * other.chance * (race.win[0] + ((race.no_winner + race.unresolved) / 2));
    }
  }
  return score;
}

// Each sampled value is held to 5 standard errors, so the chance of any false alarm is about 1e-5.
BOOST_AUTO_TEST_CASE(no_die_gets_past_either_bound_and_play_agrees) {
  Draws draws(15);
  int proven = 0;
  int mixed = 0;
  for (int trial = 0; trial < 25; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = draws.game(6, 20, 4);
    const Duel result =
        duel(game, {.proof_budget = 3000, .simulation = {.games = 20'000, .players = {.count = 2}}});
    const auto& [first, second] = result.strategies;
    BOOST_TEST(within(score_of(game, first, second), result.value, 1e-9));
    const SampledDuel sampled = value_of(result.sampled);
    BOOST_TEST(within(sampled.value, result.value, 5 * 0.5 / std::sqrt(sampled.games)));
    for (int rival = 0; rival < 20; ++rival) {
      const Strategy alone{{1, random_weights(draws, game.rules().die.faces())}};
      BOOST_TEST(score_of(game, alone, second) <= result.high + 1e-9);
      BOOST_TEST(score_of(game, first, alone) >= result.low - 1e-9);
    }
    proven += result.proven ? 1 : 0;
    mixed += first.size() + second.size() > 2 ? 1 : 0;
  }
  BOOST_TEST(proven >= 20);
  BOOST_TEST(mixed > 0);
}

BOOST_AUTO_TEST_CASE(threads_change_nothing) {
  const tbb::global_control most(tbb::global_control::max_allowed_parallelism, 5);
  const auto on = [](int threads) {
    const Duel result = tbb::task_arena(threads).execute(
        [] { return duel(Game(random_board(5, 5, 5, 3), {.die = Die::fair(4)}), {.proof_budget = 200}); });
    return std::tuple{result.value, result.low, result.high, value_of(result.sampled).value};
  };
  BOOST_CHECK(on(1) == on(5));
}

BOOST_AUTO_TEST_CASE(a_board_that_nobody_can_finish_is_a_draw) {
  const Duel result = duel(Game(Board(10, {{10, 1}})));
  BOOST_CHECK(result.proven && result.value == 0.5 && value_of(result.sampled).value == 0.5);
}

BOOST_AUTO_TEST_CASE(captures_and_a_third_player_are_refused) {
  const auto refusal = [](const Players& players) {
    return error_of([&] { duel(Game(classic_board()), {.simulation = {.players = players}}); });
  };
  BOOST_TEST(contains(refusal({.count = 3}), "a duel has 2 players"));
  BOOST_TEST(contains(refusal({.count = 2, .capture = Capture::kStart}), "--capture does not apply to duel"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
