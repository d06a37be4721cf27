#include "analysis/exact/walk.h"
#include "analysis/long_waits.h"
#include "chutes/solve.h"
#include "support/checks.h"
#include "support/naive_race.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(long_wait_test)

template <class Check>
void for_random_games(unsigned seed, int games, Check check) {
  Draws draws(seed);
  for (int number = 0; number < games;) {
    const Game game = with_long_waits(draws.game(6, 12, 3));
    if (states_of(game).most_turns == 1 || game.status() == Status::kUnsolvable) continue;
    BOOST_TEST_INFO_SCOPE("game " << number);
    Players players{.count = 2, .capture = number % 3 == 0 ? Capture::kNone : Capture::kStart};
    if (draws.one_in(2)) players.opponents = draws.loaded_die(game.rules().die.faces());
    check(game, players);
    ++number;
  }
}

void check_same_outcomes(const Race& race, const Race& expected) {
  for (int cell = 0; cell < 4; ++cell)
    BOOST_TEST(within(race.places[cell / 2][cell % 2], expected.places[cell / 2][cell % 2], 1e-10));
  const double won = race.win[0] + race.win[1];
  if (won == 0) return;
  // The naive race drops chances below 1e-15, which shows in a mean over very few races.
  const auto margin = [&](double mean) { return (1e-9 + (1e-13 / won)) * (1 + mean); };
  BOOST_TEST(within(race.lead_changes, expected.lead_changes, margin(expected.lead_changes)));
  if (!std::isnan(race.captures))
    BOOST_TEST(within(race.captures, expected.captures, margin(expected.captures)));
}

Game waiting_for(int turns) { return Game(Board(20, {{17, 2}}), {.miss = {{5, turns}, {11, turns}}}); }

BOOST_AUTO_TEST_CASE(turns_agree_with_the_naive_player) {
  for_random_games(1, 40, [](const Game& game, const Players& /*players*/) {
    constexpr int kTurns = 90;
    const std::vector<double> expected = NaivePlayer(game.board(), game.rules()).lengths(kTurns, true);
    const Solution solution = solve(game, {.distribution = true, .max_rolls = kTurns});
    const Distribution turns = value_of(solution.turns.distribution);
    double finished = turns.tail;
    for (std::size_t turn = 0; turn < turns.pmf.size(); ++turn) {
      BOOST_TEST(within(turns.pmf[turn], expected[turn], 1e-12));
      finished += turns.pmf[turn];
    }
    BOOST_TEST(close_to(finished, solution.finish_probability));
  });
}

BOOST_AUTO_TEST_CASE(races_under_a_cap_agree_with_the_naive_race) {
  for_random_games(2, 12, [](const Game& game, const Players& players) {
    constexpr int kRounds = 45;
    const SolveOptions options{
        .max_rolls = kRounds, .players = players, .leads = true, .race_distribution = false};
    check_same_outcomes(value_of(solve(game, options).race),
                        NaiveRace(game.board(), game.rules(), players).within(kRounds));
  });
}

BOOST_AUTO_TEST_CASE(skipping_the_lulls_changes_no_figure) {
  int skipped = 0;
  for_random_games(3, 40, [&](const Game& game, Players players) {
    players.capture = Capture::kStart;
    SolveOptions options{.max_rolls = 30'000, .players = players, .leads = true};
    const Race expected = value_of(solve(game, options).race);
    options.race_distribution = false;
    const Race race = value_of(solve(game, options).race);
    skipped += race.rounds_distribution ? 0 : 1;
    check_same_outcomes(race, expected);
    BOOST_TEST(within(race.no_winner, expected.no_winner, 1e-10));
    BOOST_TEST(within(race.unresolved, expected.unresolved, 1e-10));
    if (std::isnan(expected.rounds.mean)) return;
    for (const auto length : {&Race::rounds, &Race::turns}) {
      BOOST_TEST(close_to((race.*length).mean, (expected.*length).mean));
      BOOST_TEST(within((race.*length).sd, (expected.*length).sd, 1e-7 * (expected.*length).mean));
    }
  });
  BOOST_TEST(skipped > 25);
}

BOOST_AUTO_TEST_CASE(a_step_of_a_walk_does_not_grow_with_the_wait) {
  const auto slots = [](int turns) {
    const Game game = waiting_for(turns);
    const Chain chain(game, Chain::Scope::kFromStart, {});
    const std::vector<double> chances = chain.chances(game.rules().die.chances());
    return Walk(chain, chances, Count::kTurns, {}).slot_count();
  };
  BOOST_TEST(slots(1000) == slots(100));
}

BOOST_AUTO_TEST_CASE(a_race_with_captures_needs_neither_rounds_nor_memory_for_its_lulls) {
  const auto count_rounds = [](const Progress& progress) {
    return progress.unit != "rounds" || progress.done < 1000;
  };
  const Solution solution = solve(
      waiting_for(1000), {.players = {.count = 2, .capture = Capture::kStart}, .race_distribution = false},
      {.max_memory = 32 << 20, .on_progress = count_rounds});
  BOOST_TEST(value_of(solution.race).rounds.mean > 100);
}

BOOST_AUTO_TEST_CASE(a_walk_resumes_from_a_slot_for_every_turn_of_a_wait) {
  constexpr int kWait = 30;
  constexpr int kStepsAway = 20;
  const Game game(Board(2, {}), {.die = Die::fair(1), .miss = {{1, kWait}}});
  const Chain chain(game, Chain::Scope::kFromStart, {});
  const std::size_t nodes = chain.size() + 2;
  std::vector<double> slots(((1 + kWait) * nodes) + 1);
  slots[(kStepsAway * nodes) + chain.node_of(game.state_at(1))] = 1;
  const std::vector<double> so_far(2 + kWait - kStepsAway);
  const auto load = [&](const std::string& /*stage*/) { return pack(slots, 0.0, so_far); };
  const std::vector<double> chances = chain.chances(game.rules().die.chances());
  const auto turns = [&](const Control& control) {
    return walk_lengths(chain, chances, Count::kTurns, {100, 1e-9}, control, "race").pmf;
  };
  BOOST_CHECK(turns({.load = load}) == turns({}));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
