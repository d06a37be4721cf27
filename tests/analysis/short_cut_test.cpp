// What a later release adds to Board, Rules or Players must take the general path by itself.
#include <bit>

#include "analysis/exact/chain_values.h"
#include "game/rules_in_use.h"
#include "sim/byte_board.h"
#include "sim/engines.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(short_cut_test)

template <class Choice>
constexpr Choice kNewChoice = std::bit_cast<Choice>(std::uint8_t{99});

template <class Released>
struct WithNewMember : Released {
  int member = 3;
  friend bool operator==(const WithNewMember&, const WithNewMember&) = default;
};

struct NewBoard : Board {
  using Board::Board;
  int member = 3;
  friend bool operator==(const NewBoard&, const NewBoard&) = default;
};

BOOST_AUTO_TEST_CASE(a_new_member_fails_every_list_unless_it_has_its_default) {
  for (const int member : {3, 0}) {
    NewBoard board(10, {{2, 7}});
    board.member = member;
    const bool is_default = member == 3;
    BOOST_TEST(rules_in_use(board, {}).within(kRulesThatForgetTheStart) == is_default);
    BOOST_TEST(
        rules_in_use(classic_board(), WithNewMember<Rules>{{}, member}).within(kRulesThatForgetTheStart) ==
        is_default);
    BOOST_TEST(rules_in_use(WithNewMember<Players>{{.count = 2}, member}).within({}) == is_default);
    const WithNewMember<Players> capturing{{.count = 2, .capture = Capture::kStart}, member};
    BOOST_TEST(rules_in_use(capturing).within({Rule::kCaptureToStart}) == is_default);
  }
}

BOOST_AUTO_TEST_CASE(a_new_choice_for_a_piece_takes_no_short_cut) {
  const Game plain(classic_board(), {.start = 3, .overshoot = Overshoot::kBounce});
  BOOST_CHECK(fits_in_bytes(plain) && quick_mean(plain));
  for (const Game& game :
       {Game(classic_board(), {.overshoot = kNewChoice<Overshoot>}),
        Game(classic_board(), {.sixes = kNewChoice<Sixes>}), Game(classic_board(), {.enter_on = {6}}),
        Game(classic_board().with_specials({{5, 0, kNewChoice<Special>}}))}) {
    BOOST_CHECK(!fits_in_bytes(game) && !quick_mean(game));
    BOOST_CHECK(!rules_in_use(game.board(), game.rules()).within(kRulesThatForgetTheStart));
  }
}

BOOST_AUTO_TEST_CASE(a_new_kind_of_capture_keeps_the_pieces_together_and_off_the_kernels) {
  const Game game(classic_board());
  BOOST_CHECK(suits_capture_engine(Lineup(game, {.count = 2, .capture = Capture::kStart}, {}), {}));
  const Players players{.count = 2, .capture = kNewChoice<Capture>};
  BOOST_CHECK(!suits_capture_engine(Lineup(game, players, {}), {}));
  // Only the joint chain and whole races count captures. The rule for the table gives this kind none.
  const Race race = value_of(solve(game, {.players = players}).race);
  BOOST_TEST(race.captures == 0);
  BOOST_TEST(close_to(race.win[0], value_of(solve(game, {.players = {2}}).race).win[0]));
  BOOST_TEST(value_of(simulate(game, {.games = 100, .players = players}).race).captures == 0);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
