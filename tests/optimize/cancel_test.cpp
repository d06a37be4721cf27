// Each job here would run for minutes or for ever, in a loop below the one that has its progress.
#include <atomic>
#include <mutex>

#include "base/stage.h"
#include "chutes/chutes.h"
#include "game/endless_races.h"
#include "optimize/proof/first_order_bound.h"
#include "optimize/proof/quadratic_bound.h"
#include "support/checks.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(cancel_test, *boost::unit_test::timeout(120))

constexpr std::uint64_t kNoCap = 1'000'000'000'000'000;

/// It says no just once, on its third report in `unit`, which must stop every thread.
Control cancelling_within(std::string_view unit) {
  return {.on_progress = [unit, calls = std::make_shared<std::atomic<int>>()](const Progress& progress) {
    return progress.unit != unit || ++*calls != 3;
  }};
}

void check_games_stop(const Game& game, SimulateOptions options) {
  options.max_rolls = kNoCap;
  BOOST_CHECK_THROW(simulate(game, options, cancelling_within("games")), Cancelled);
}

BOOST_AUTO_TEST_CASE(games_that_almost_never_finish_stop_in_every_engine) {
  const Game in_bytes(hard_board(60), coin_of_two());
  const Game in_a_table(hard_board(200), coin_of_two());
  for (const Game* game : {&in_bytes, &in_a_table}) {
    for (const Engine engine : {Engine::kFast, Engine::kReference}) {
      check_games_stop(*game, {.engine = engine});
      check_games_stop(*game, {.engine = engine, .players = {3}});
      check_games_stop(*game, {.engine = engine, .players = {3}, .leads = true});
      check_games_stop(*game, {.engine = engine, .players = {.count = 3, .capture = Capture::kStart}});
    }
  }
}

BOOST_AUTO_TEST_CASE(a_hundred_players_with_captures_stop) {
  check_games_stop(Game(classic_board()), {.players = {.count = 100, .capture = Capture::kStart}});
}

BOOST_AUTO_TEST_CASE(a_last_piece_that_almost_never_finishes_stops) {
  const Board board = hard_board(60);
  const Players players{.count = 2, .starts = {1, board.squares() - 1}, .capture = Capture::kStart};
  check_games_stop(Game(board, coin_of_two()), {.players = players});
}

BOOST_AUTO_TEST_CASE(the_search_for_an_endless_race_stops) {
  // So that no piece can leave within the search.
  const Game game(Board(4'000'000, {}), {.overshoot = Overshoot::kWin});
  const Lineup lineup(game, {.count = 2, .capture = Capture::kStart}, {});
  const Control cancelling{.on_progress = [](const Progress&) { return false; }};
  const auto search_for_ever = [&] {
    while (!EndlessRaces().holds(Match(lineup, Until::kAll, kNoCap), cancelling)) {
    }
  };
  BOOST_CHECK_THROW(search_for_ever(), Cancelled);
}

BOOST_AUTO_TEST_CASE(the_fractions_of_very_many_rolls_stop) {
  std::vector<double> weights(1000);
  for (int face = 1; double& weight : weights) weight = std::pow(1.01, face++);
  const Game game(Board(10, {}), {.dice = 10, .die = Die::loaded(weights), .overshoot = Overshoot::kWin});
  BOOST_CHECK_THROW(solve(game, {.fraction = true}, cancelling_within("dice")), Cancelled);
}

BOOST_AUTO_TEST_CASE(silenced_calls_repeat_the_last_progress_and_can_be_cancelled) {
  std::vector<std::string_view> units;
  const Control control = remembering_progress({.on_progress = [&](const Progress& progress) {
    units.push_back(progress.unit);
    return units.size() < 3;
  }});
  const Control inner = silenced(silenced(holding(control, 1)));
  report(inner, "first", 0, 1);
  report(control, "outer", 0, 1);
  BOOST_CHECK_THROW(report(inner, "inner", 0, 1), Cancelled);
  BOOST_CHECK((units == std::vector<std::string_view>{"first", "outer", "outer"}));
}

/// Whether the step in `unit` is asked again, where only its inner calls can be asking.
template <class Work>
void check_stops_within_a_step(std::string_view unit, Work work) {
  std::mutex mutex;
  std::optional<double> last;
  const auto until_it_repeats = [&](const Progress& progress) {
    const std::scoped_lock lock(mutex);
    return progress.unit != unit || std::exchange(last, progress.done) != progress.done;
  };
  BOOST_CHECK_THROW(work({.on_progress = until_it_repeats}), Cancelled);
}

BOOST_AUTO_TEST_CASE(a_detail_stops_within_one_variant) {
  const Game game(random_board(300, 300, 300, 1), {.die = Die::fair(20)});
  check_stops_within_a_step("jumps", [&](const Control& control) { solve(game, {.detail = true}, control); });
}

BOOST_AUTO_TEST_CASE(a_joint_race_stops_within_one_round) {
  const SolveOptions options{.players = {.count = 3, .capture = Capture::kStart}, .leads = true};
  check_stops_within_a_step("rounds",
                            [&](const Control& control) { solve(Game(classic_board()), options, control); });
}

BOOST_AUTO_TEST_CASE(a_search_and_a_duel_stop_within_one_climb) {
  const Game game(Board(3000, {}));
  check_stops_within_a_step("sets of faces", [&](const Control& control) { optimize(game, {}, control); });
  check_stops_within_a_step("sets of faces", [&](const Control& control) { duel(game, {}, control); });
}

BOOST_AUTO_TEST_CASE(a_proof_stops_within_one_bound) {
  std::atomic<bool> cancels = false;
  const Problem problem(Game(Board(20'000, {})), {},
                        {.on_progress = [&](const Progress&) { return !cancels; }});
  const Programme programme(problem);
  const Weights& fair = problem.game().rules().die.chances();
  const Box box{fair, fair};
  cancels = true;
  BOOST_CHECK_THROW(first_order_bound(problem, programme, box, -1, problem.horizon()), Cancelled);
  BOOST_CHECK_THROW(quadratic_bounds(problem, programme, {&box, 1}, 0.5, problem.horizon()), Cancelled);
}

BOOST_AUTO_TEST_CASE(a_design_that_was_wrapped_up_stops_within_its_report) {
  const DesignOptions options{.aims = {{"rolls.mean", AimKind::kMinimize}},
                              .solve = {.distribution = true, .max_rolls = kNoCap}};
  bool wrapped_up = false;
  const Control control{.on_progress = [&](const Progress&) { return !wrapped_up; },
                        .should_wrap_up = [&] { return wrapped_up = true; }};
  BOOST_CHECK_THROW(design(Game(hard_board(60), coin_of_two()), options, control), Cancelled);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
