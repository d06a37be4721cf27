#include <tbb/global_control.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include "sim/tally.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(simulate_test)

constexpr std::array kEngines{Engine::kFast, Engine::kReference, Engine::kCohort};

BOOST_AUTO_TEST_CASE(threads_change_no_count) {
  const tbb::global_control most(tbb::global_control::max_allowed_parallelism, 5);
  const Game game(Board(12, {{3, 9}, {10, 2}}), {.sixes = Sixes::kAgain});
  for (const Engine engine : kEngines) {
    const SimulateOptions options{
        .games = 200'001, .seed = 1, .engine = engine, .players = {engine == Engine::kFast ? 3 : 1}};
    const auto on = [&](int threads) {
      return tbb::task_arena(threads).execute([&] { return play_games(game, options, 0, {}); });
    };
    BOOST_CHECK(on(1) == on(5));
  }
}

BOOST_AUTO_TEST_CASE(parts_add_up_to_the_whole) {
  const Game game(classic_board());
  Tally parts = play_games(game, {.games = kLargestBlock}, 0, {});
  parts += play_games(game, {.games = 150'000}, kLargestBlock, {});
  BOOST_CHECK(parts == play_games(game, {.games = 150'000}, 0, {}));
}

BOOST_AUTO_TEST_CASE(the_seed_and_the_board_number_pick_the_games) {
  const Game game(classic_board());
  for (const Engine engine : kEngines) {
    const auto games = [&](std::uint64_t seed, std::uint64_t index) {
      return simulate(game, {1000, seed, index, engine}).rolls.histogram;
    };
    BOOST_CHECK(games(1, 2) == games(1, 2) && games(1, 2) != games(2, 2) && games(1, 2) != games(1, 3));
  }
}

BOOST_AUTO_TEST_CASE(a_game_is_cut_at_the_exact_roll) {
  for (const Engine engine : kEngines) {
    for (const Square squares : {29, 301}) {
      const Game game(Board(squares, {}), {.die = Die::fair(1)});
      const auto capped = [&](int cap) {
        return simulate(game, {.games = 70, .engine = engine, .max_rolls = static_cast<std::uint64_t>(cap)});
      };
      BOOST_TEST(capped(squares).rolls.mean == squares);
      BOOST_TEST(capped(squares - 1).cut == 70);
      BOOST_CHECK(std::isnan(capped(squares - 1).rolls.mean));
    }
  }
}

BOOST_AUTO_TEST_CASE(stuck_games_are_counted) {
  const Game game(Board(4, {}), {.die = Die::loaded({0, 1, 1})});
  for (const Engine engine : kEngines) {
    const Sample sample = simulate(game, {.games = 10'000, .engine = engine});
    BOOST_TEST(sample.finished + sample.stuck == 10'000);
    BOOST_TEST(within(static_cast<double>(sample.stuck), 5000, 250));  // five standard errors
    BOOST_CHECK(std::isnan(sample.rolls.mean));
  }
}

BOOST_AUTO_TEST_CASE(a_turn_that_can_never_end_is_a_stuck_piece) {
  const Game game(Board(10, {}), {.die = Die::loaded({0, 0, 1}), .sixes = Sixes::kAgain});
  for (const Engine engine : kEngines) BOOST_TEST(simulate(game, {.games = 9, .engine = engine}).stuck == 9);
}

BOOST_AUTO_TEST_CASE(a_precision_stops_the_games) {
  const Game game(classic_board());
  const Sample met = simulate(game, {.games = kMaxGames, .precision = 0.1});
  BOOST_CHECK(met.precision_met == true);
  BOOST_TEST(within((met.rolls.ci95_high - met.rolls.ci95_low) / 2, 0.09, 0.01));
  BOOST_CHECK(simulate(game, {.games = 9999, .precision = 100}).precision_met == false);
}

BOOST_AUTO_TEST_CASE(intervals_cover_the_true_mean_95_times_in_100) {
  const Game game(classic_board());
  int covered = 0;
  int twin = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const SampledLength rolls = simulate(game, {.games = 2000, .seed = seed}).rolls;
    covered += rolls.ci95_low < 39.2251 && 39.2251 < rolls.ci95_high ? 1 : 0;
    twin += rolls.ci95_low < 39.8 && 39.8 < rolls.ci95_high ? 1 : 0;
  }
  BOOST_TEST(within(covered, 950, 30));  // a false-alarm rate of about 2e-5
  BOOST_TEST(twin < 920);
}

BOOST_AUTO_TEST_CASE(a_caller_can_cancel) {
  const Control control{.on_progress = [](const Progress&) { return false; }};
  BOOST_CHECK_THROW(simulate(Game(classic_board()), {.games = kMaxGames}, control), Cancelled);
}

BOOST_AUTO_TEST_CASE(cancelling_the_callers_task_group_ends_the_call) {
  tbb::task_group group;
  bool thrown = false;
  const auto cancel_group = [&](const Progress&) {
    group.cancel();
    return true;
  };
  group.run_and_wait([&] {
    try {
      simulate(Game(classic_board()), {.games = 10'000'000}, {.on_progress = cancel_group});
    } catch (const Cancelled&) {
      thrown = true;
    }
  });
  BOOST_TEST(thrown);
}

/// Two-sample tests of each count at 5.5 standard errors, so all together have a false-alarm rate below 1e-3.
bool tallies_agree(const Tally& first, const Tally& second) {
  const auto counts_of = [](const Tally& tally) {
    std::vector counts{tally.stuck, tally.cut, tally.no_winner, tally.unresolved, tally.table.cut_short};
    for (Histogram histogram : {tally.places, tally.race_turns, tally.rolls, tally.turns,
                                tally.table.captures, tally.table.lead_changes}) {
      histogram.resize(40);
      counts.insert(counts.end(), histogram.begin(), histogram.end());
    }
    return counts;
  };
  return std::ranges::equal(counts_of(first), counts_of(second), [](double one, double other) {
    return std::abs(one - other) <= 5.5 * std::sqrt(one + other);
  });
}

BOOST_AUTO_TEST_CASE(races_in_lanes_meet_the_cap_as_races_played_singly_do) {
  Draws draws(26);
  int told_apart = 0;
  for (int trial = 0; trial < 120; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = draws.game(6, 20);
    const bool can_go_back = game.square_of(game.finish()) == game.board().squares();
    SimulateOptions options{
        .games = 10'000,
        .max_rolls = static_cast<std::uint64_t>(draws.between(2, 12)),
        .players = {.count = draws.between(2, 4),
                    .capture = static_cast<Capture>(draws.between(0, can_go_back ? 3 : 2))},
        .leads = true};
    const Tally in_lanes = play_games(game, options, 0, {});
    options.engine = Engine::kReference;
    BOOST_TEST(tallies_agree(in_lanes, play_games(game, options, 0, {})));
    ++options.max_rolls;
    told_apart += tallies_agree(in_lanes, play_games(game, options, 0, {})) ? 0 : 1;
  }
  BOOST_TEST(told_apart > 60);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
