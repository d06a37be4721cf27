#include <gmpxx.h>

#include "analysis/long_waits.h"
#include "chutes/solve.h"
#include "support/checks.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(race_fraction_test)

Race race_of(const Game& game, const Players& players) {
  return value_of(solve(game, {.fraction = true, .players = players}).race);
}

BOOST_AUTO_TEST_CASE(the_first_of_two_to_toss_a_head_wins_two_times_in_three) {
  const Race race = race_of(Game(Board(1, {}), {.die = Die::fair(2)}), {.count = 2});
  BOOST_CHECK(race.win_fraction == (std::vector<std::string>{"2/3", "1/3"}));
}

BOOST_AUTO_TEST_CASE(under_any_rules_the_fractions_are_in_lowest_terms_and_are_the_chances) {
  Draws draws(28);
  int with_no_winner = 0;
  for (int trial = 0; trial < 120; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = trial % 4 == 0 ? with_long_waits(draws.game(4, 14)) : draws.game(4, 14);
    Players players{.count = 2, .seat = draws.between(1, 2)};
    if (draws.one_in(2)) players.opponents = draws.loaded_die(game.rules().die.faces());
    const Race race = race_of(game, players);
    BOOST_REQUIRE(race.win_fraction.size() == 2);
    mpq_class sum = 0;
    for (const int seat : {0, 1}) {
      mpq_class chance(race.win_fraction[seat]);
      chance.canonicalize();
      BOOST_TEST(chance.get_num().get_str() + "/" + chance.get_den().get_str() == race.win_fraction[seat]);
      BOOST_TEST(within(chance.get_d(), race.win[seat], 1e-10 + race.unresolved));
      sum += chance;
    }
    BOOST_TEST((sum == 1) == (race.no_winner == 0));
    with_no_winner += race.no_winner > 0 ? 1 : 0;
  }
  BOOST_TEST(with_no_winner > 10);
}

BOOST_AUTO_TEST_CASE(other_races_have_none) {
  const Game game(Board(10, {}));
  BOOST_TEST(race_of(game, {.count = 3}).win_fraction.empty());
  BOOST_TEST(race_of(game, {.count = 2, .capture = Capture::kStart}).win_fraction.empty());
  BOOST_TEST(race_of(Game(Board(151, {})), {.count = 2}).win_fraction.empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
