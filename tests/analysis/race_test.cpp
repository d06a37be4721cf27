#include <numeric>

#include "chutes/solve.h"
#include "support/checks.h"
#include "support/naive_player.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(race_test)

Race race_on(const Board& board, const Rules& rules, const Players& players) {
  return value_of(solve(Game(board, rules), {.players = players}).race);
}

BOOST_AUTO_TEST_CASE(the_first_player_has_the_published_chance) {
  BOOST_TEST(within(race_on(value_of(built_in_board("classic-48")), {}, {2}).win[0], 0.5078027734609, 1e-12));
}

BOOST_AUTO_TEST_CASE(places_agree_with_a_list_of_every_outcome) {
  constexpr int kNever = 13;  // every roll moves the piece, so none takes more than 12 turns
  const Board board(12, {{2, 7}, {12, 11}, {9, 12}});
  const Rules own{.die = Die::loaded({1, 2, 3}), .overshoot = Overshoot::kWin, .sixes = Sixes::kAgain};
  Rules other = own;
  other.die = Die::fair(3);
  std::vector<std::vector<double>> turns;
  for (const Rules& rules : {other, own, other}) {
    auto& pmf = turns.emplace_back(NaivePlayer(board, rules).lengths(kNever - 1, true));
    pmf.push_back(1 - std::reduce(pmf.begin(), pmf.end()));
  }
  std::array<std::array<double, 3>, 3> places{};
  double length = 0;
  for (int outcome = 0; outcome < 14 * 14 * 14; ++outcome) {
    const std::array took{outcome % 14, outcome / 14 % 14, outcome / 196};
    const double chance = turns[0][took[0]] * turns[1][took[1]] * turns[2][took[2]];
    std::array order{0, 1, 2};
    std::ranges::stable_sort(order, {}, [&](int seat) { return took[seat]; });
    for (int place = 0; place < 3; ++place)
      places[order[place]][place] += took[order[place]] < kNever ? chance : 0;
    if (took[order[0]] < kNever) length += chance * (((took[order[0]] - 1) * 3) + order[0] + 1);
  }

  const Race race = race_on(board, own, {3, 2, other.die});
  for (int cell = 0; cell < 9; ++cell) {
    BOOST_TEST(within(race.places[cell / 3][cell % 3], places[cell / 3][cell % 3], 1e-12));
  }
  BOOST_TEST(race.no_winner > 0.01);
  BOOST_TEST(close_to(race.no_winner, turns[0][kNever] * turns[1][kNever] * turns[2][kNever]));
  BOOST_TEST(close_to(race.turns.mean, length / (1 - race.no_winner)));
}

BOOST_AUTO_TEST_CASE(a_hundred_seats_share_every_place) {
  const Race race = race_on(classic_board(), {}, {100});
  BOOST_CHECK(std::ranges::is_sorted(race.win, std::greater{}));
  BOOST_TEST(close_to(std::reduce(race.win.begin(), race.win.end()), 1));
  for (const auto& places : race.places) BOOST_TEST(close_to(std::reduce(places.begin(), places.end()), 1));
}

BOOST_AUTO_TEST_CASE(a_cap_leaves_races_unresolved) {
  const Race race = value_of(solve(Game(classic_board()), {.max_rolls = 20, .players = {2}}).race);
  BOOST_TEST(race.unresolved > 0.5);
  BOOST_TEST(close_to(race.win[0] + race.win[1] + race.unresolved, 1));
}

/// The figures are from playing every round in full.
BOOST_AUTO_TEST_CASE(a_large_chain_that_coasts_through_its_tail_loses_no_digits) {
  const Race race =
      value_of(solve(Game(classic_board()), {.players = {.count = 3, .capture = Capture::kStart}}).race);
  BOOST_TEST(within(race.win[0], 0.3392907749857933, 1e-12));
  BOOST_TEST(within(race.places[2][1], 0.3356534056713901, 1e-12));
  BOOST_TEST(close_to(race.rounds.sd, 11.761755676509406, 1e-10));
  BOOST_TEST(close_to(race.captures, 2.594933785357391, 1e-10));
  BOOST_TEST(race.unresolved < 1e-13);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
