// A game from a table, with no board behind it, against the board that the table was read from.
#include "chutes/chutes.h"
#include "support/checks.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(table_test)

/// A table's piece starts in the first state on its square, so the start and state 0 change numbers.
Game twin_of(const Game& game) {
  const auto other = [&](State state) {
    return state == 0 ? game.start() : state == game.start() ? 0 : state;
  };
  StepTable table{static_cast<int>(game.chances().size())};
  for (State state = 0; state <= game.finish(); ++state) {
    table.squares.push_back(game.square_of(other(state)));
    for (int outcome = 0; state < game.finish() && outcome < table.outcomes; ++outcome) {
      Step& step = table.steps.emplace_back(game.step(other(state), Outcome{outcome}));
      step.to = other(step.to);
    }
  }
  return Game(table, {.start = game.rules().start, .dice = game.rules().dice, .die = game.rules().die});
}

template <class Check>
void for_twins(unsigned seed, int trials, int most_faces, Check check) {
  Draws draws(seed);
  for (int trial = 0; trial < trials; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = draws.game(4, 14, most_faces);
    Players players{.count = draws.between(2, 3),
                    .capture = draws.one_in(2) ? Capture::kStart : Capture::kNone};
    if (draws.one_in(2)) players.opponents = draws.loaded_die(game.rules().die.faces());
    check(game, twin_of(game), players);
  }
}

void check_same(double of_twin, double of_board) {
  if (!std::isnan(of_twin) || !std::isnan(of_board))
    BOOST_TEST(within(of_twin, of_board, 1e-9 * (1 + of_board)));
}

BOOST_AUTO_TEST_CASE(it_is_solved_and_raced_alike) {
  for_twins(1, 150, 4, [](const Game& game, const Game& twin, const Players& players) {
    const SolveOptions options{
        .distribution = true, .fraction = true, .max_rolls = 20, .players = players, .leads = true};
    const Solution expected = solve(game, options);
    const Solution found = solve(twin, options);
    BOOST_CHECK(found.status == expected.status && found.shortest == expected.shortest &&
                twin.traps() == game.traps());
    BOOST_TEST(found.turns.mean_fraction == expected.turns.mean_fraction);
    check_same(found.finish_probability, expected.finish_probability);
    check_same(found.rolls.mean_if_finished, expected.rolls.mean_if_finished);
    check_same(found.turns.sd, expected.turns.sd);
    check_same(value_of(found.turns.distribution).tail, value_of(expected.turns.distribution).tail);
    const Race race = value_of(found.race);
    const Race on_board = value_of(expected.race);
    for (int seat = 0; seat < players.count; ++seat)
      check_same(race.places[seat][1], on_board.places[seat][1]);
    for (const auto figure : {&Race::no_winner, &Race::captures, &Race::lead_changes})
      check_same(race.*figure, on_board.*figure);
  });
}

BOOST_AUTO_TEST_CASE(every_engine_plays_it_alike) {
  for_twins(2, 60, 4, [](const Game& game, const Game& twin, const Players& players) {
    for (const SimulateOptions& options : std::vector<SimulateOptions>{
             {.games = 500, .max_rolls = 300, .players = {.count = 2, .opponents = players.opponents}},
             {.games = 500, .max_rolls = 300, .players = players, .leads = true},
             {.games = 200, .engine = Engine::kReference, .max_rolls = 300},
             {.games = 200, .engine = Engine::kReference, .max_rolls = 300, .players = players},
             {.games = 1'000'000, .engine = Engine::kCohort, .max_rolls = 50}}) {
      const Sample expected = simulate(game, options);
      const Sample found = simulate(twin, options);
      BOOST_CHECK(found.rolls.histogram == expected.rolls.histogram && found.stuck == expected.stuck);
      BOOST_CHECK(found.race.value_or(Race{}).places == expected.race.value_or(Race{}).places);
    }
    // The board's byte kernels use these rolls in another order. All have a false-alarm rate of 1e-3.
    for (const Players& seated : {Players{}, players}) {
      const Comparison both = compare(twin, {{.games = 5000, .players = seated}, 1e-3 / 120});
      BOOST_CHECK(both.agree && !both.tests.empty());
    }
  });
  const Die biased = Die::loaded({1, 1, 1, 1, 1, 2});
  BOOST_CHECK(
      !compare(twin_of(Game(classic_board())), {.simulation = {100'000}, .sample_die = biased}).agree);
}

BOOST_AUTO_TEST_CASE(it_has_the_same_best_die) {
  int proven = 0;
  for_twins(3, 12, 3, [&](const Game& game, const Game& twin, const Players& /*players*/) {
    for (const Objective objective : {Objective::kWin, Objective::kRolls}) {
      const OptimizeOptions options{.objective = objective,
                                    .min_weight = 0.05,
                                    .proof_budget = 500,
                                    .simulation = {.games = 100, .players = {2}}};
      const Optimum expected = optimize(game, options);
      const Optimum found = optimize(twin, options);
      BOOST_REQUIRE(found.best.has_value() == expected.best.has_value() && found.proven == expected.proven);
      if (found.best) BOOST_TEST(close_to(found.best->value, value_of(expected.best).value, 1e-6));
      proven += found.proven ? 1 : 0;
    }
  });
  BOOST_TEST(proven >= 12);
}

BOOST_AUTO_TEST_CASE(its_steps_need_be_nothing_like_a_board) {
  // From state 2, down to 0 and so to the finish. The other outcome costs a long wait and moves nothing.
  const auto stay = [](State state) { return Step{state, 20, false}; };
  const Game game(StepTable{2, {{3}, stay(0), {0, 0}, stay(1), {1}, stay(2)}},
                  {.start = 2, .die = Die::fair(2)});
  BOOST_TEST(close_to(solve(game).rolls.mean, 6));
  BOOST_TEST(close_to(solve(game).turns.mean, 62));
  for (const Capture capture : {Capture::kNone, Capture::kStart}) {
    const Players players{.count = 2, .starts = {2, 1}, .capture = capture};
    const Comparison both = compare(game, {{.games = 20'000, .players = players, .leads = true}});
    BOOST_CHECK(both.agree && both.left_out.empty());
  }
}

BOOST_AUTO_TEST_CASE(what_does_not_fit_is_refused) {
  const auto refusal = [](const StepTable& table, Rules rules = {}) {
    rules.die = Die::fair(1);
    return error_of([&] { return solve(Game(table, rules), {.detail = true}); });
  };
  BOOST_TEST(contains(refusal({2, {{1}, {1}}}), "one for each outcome"));
  BOOST_TEST(contains(refusal({1, {}}), "start on its finish"));
  BOOST_TEST(contains(refusal({1, {{2}}}), "no state"));
  BOOST_TEST(contains(refusal({1, {{1, 0}}}), "at least 1 if it finishes"));
  BOOST_TEST(contains(refusal({1, {{1}}, {0}}), "one for each state"));
  BOOST_TEST(contains(refusal({1, {{1}}, {4, 5}}), "no state is on square 0"));
  BOOST_TEST(contains(refusal({1, {{1}}}, {.sixes = Sixes::kAgain}), "no rules but"));
  BOOST_TEST(contains(error_of([] { return Game(StepTable{1, {{1}}}, {.die = Die::fair(1)}).board(); }),
                      "has no board"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
