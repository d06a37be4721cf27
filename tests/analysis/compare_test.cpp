#include "chutes/compare.h"

#include <boost/math/distributions/binomial.hpp>

#include "analysis/compare/fit_tests.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(compare_test)

BOOST_AUTO_TEST_CASE(every_path_of_every_engine_agrees_and_its_biased_twin_does_not) {
  struct Path {
    Board board;
    Rules rules;
    SimulateOptions simulation;
  };
  const Die loaded = Die::loaded({1, 2, 0, 4, 5, 6});
  for (int number = 0;
       const auto& [board, rules, simulation] : std::vector<Path>{
           {classic_board(), {}, {.games = 400'000}},
           {classic_board(), {.die = loaded}, {.games = 400'000}},
           {classic_board(), {.sixes = Sixes::kCancel}, {.games = 200'000}},
           {classic_board(), {}, {.games = 200'000, .players = {4, 2, loaded}}},
           {classic_board(),
            {.sixes = Sixes::kAgain, .enter_on = {6}, .miss = {{15, 2}}},
            {.games = 200'000}},
           {classic_board(), {}, {.games = 400'000, .players = {.count = 2, .capture = Capture::kStart}}},
           {Board(14, {{3, 9}, {12, 2}}),
            {.overshoot = Overshoot::kBounce},
            {.games = 400'000, .players = {3, 2, loaded, {4, 0, 2}, Capture::kStart}}},
           {Board(14, {{3, 9}, {12, 2}}),
            {},
            {.games = 400'000, .max_rolls = 17, .players = {.count = 3, .capture = Capture::kStart}}},
           {classic_board(), {}, {.games = 400'000, .engine = Engine::kCohort}},
           {random_board(30, 30, 30, 1), {}, {.games = 100'000}},
           {random_board(30, 30, 30, 1), {.die = Die::fair(300)}, {.games = 20'000}},
           {Board(20, {{3, 11}}), {}, {.games = 200'000, .engine = Engine::kReference}},
           {classic_board(), {}, {.games = 1'000'000'000'000, .engine = Engine::kCohort}},
       }) {
    BOOST_TEST_INFO_SCOPE("path " << number++);
    std::vector<double> biased = rules.die.weights();
    biased[0] *= biased.size() > 6 ? 3 : 1.3;
    const Game game(board, rules);
    BOOST_CHECK(compare(game, {simulation, 1e-4}).agree);
    BOOST_CHECK(!compare(game, {simulation, 1e-4, false, Die::loaded(biased)}).agree);
  }
}

BOOST_AUTO_TEST_CASE(a_bias_of_one_in_a_hundred_thousand_shows_in_1e15_games) {
  const SimulateOptions simulation{.games = kMaxGames, .engine = Engine::kCohort};
  const Game game(classic_board());
  BOOST_CHECK(compare(game, {simulation}).agree);
  BOOST_CHECK(
      !compare(game, {.simulation = simulation, .sample_die = Die::loaded({1, 1, 1, 1, 1, 1.00001})}).agree);
}

BOOST_AUTO_TEST_CASE(false_alarms_are_no_commoner_than_alpha) {
  const Game game(Board(12, {{3, 9}, {10, 2}}), {.die = Die::loaded({0, 1, 1, 2}), .sixes = Sixes::kAgain});
  int alarms = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    alarms += compare(game, {{.games = 30 + (5 * seed), .seed = seed, .players = {2}}, 0.1}).agree ? 0 : 1;
  }
  BOOST_TEST(alarms > 10);
  BOOST_TEST(alarms < 140);  // a rate of 0.1 gets here once in 30,000 times
}

BOOST_AUTO_TEST_CASE(a_game_in_an_impossible_cell_gives_zero) {
  const Game game(Board(4, {}), {.die = Die::loaded({1, 0})});
  BOOST_TEST(compare(game, {.simulation = {.games = 100}, .sample_die = Die::fair(2)}).p_value == 0);
}

BOOST_AUTO_TEST_CASE(a_cap_leaves_out_only_what_it_makes_meaningless) {
  const SimulateOptions capped{.games = 100'000, .max_rolls = 30, .players = {2}};
  const Comparison plain = compare(Game(classic_board()), {capped});
  BOOST_CHECK(plain.agree && plain.left_out.empty() && plain.sampled.cut > 0);
  const Comparison sixes = compare(Game(classic_board(), {.sixes = Sixes::kAgain}), {capped});
  BOOST_CHECK(sixes.agree && sixes.left_out == (std::vector<std::string>{"turns", "race"}));
}

BOOST_AUTO_TEST_CASE(a_near_cap_on_a_race_with_captures_still_lets_a_bias_show) {
  const Game game(Board(12, {{2, 7}, {11, 0}}), {.miss = {{5, 2}}, .again = {3}});
  SimulateOptions capped{
      .games = 20'000, .max_rolls = 40, .players = {.count = 2, .capture = Capture::kStart}};
  BOOST_CHECK(compare(game, {capped}).p_value > 0.001);
  BOOST_CHECK(!compare(game, {.simulation = capped, .sample_die = Die::parse("1,1,1,1,1,20")}).agree);
  capped.max_rolls = 2;
  const Comparison untested = compare(game, {capped});
  BOOST_CHECK(untested.tests.empty() && std::isnan(untested.p_value));
}

BOOST_AUTO_TEST_CASE(a_binomial_p_value_is_never_too_small_and_seldom_much_too_large) {
  for (const double trials : {50.0, 1e4, 1e7}) {
    const boost::math::binomial truth(trials, 0.3);
    for (const double errors : {1, 3, 6}) {
      const double count = std::ceil(mean(truth) + (errors * standard_deviation(truth)));
      const double expected = 2 * cdf(complement(truth, count - 1));
      const double p = binomial_p_value(std::llround(count), std::llround(trials), 0.3);
      BOOST_TEST(within(p / expected, 1.005, 0.0051));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
