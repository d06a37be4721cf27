#include <ranges>

#include "chutes/game.h"

#include "game/board_states.h"
#include "game/stored_board.h"
#include "support/checks.h"
#include "support/naive_player.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(game_test)

/// Every roll from every place in play.
void check_steps(const Game& game, const NaivePlayer& naive) {
  const std::set<NaivePiece> live = naive.live_places();
  const auto state_of = [&](NaivePiece piece) {
    return on_board(game).number_of(
        {piece.square, piece.stood_on, piece.sixes, piece.waiting, piece.was_waiting});
  };
  for (const NaivePiece piece : live) {
    BOOST_REQUIRE(game.reachable(state_of(piece)));
    if (naive.finished(piece)) continue;
    std::set<std::vector<int>> rolls;
    game.for_each_step(state_of(piece), [&](Outcome outcome, Step step) {
      const int roll = dice_of(game).roll(outcome);
      rolls.insert({roll});
      const NaiveMove move = naive.play(piece, {roll});
      BOOST_REQUIRE(step.to == state_of(move.piece) && step.to == game.step(state_of(piece), outcome).to);
      BOOST_REQUIRE(step.turns == (move.ends_turn ? 1 : 0) + move.missed);
      BOOST_REQUIRE(game.square_of(step.to) == move.piece.square && step.moved == move.moved);
      BOOST_REQUIRE(game.stuck(step.to) == !live.contains(move.piece));
    });
    BOOST_REQUIRE(std::ranges::equal(rolls, std::views::keys(naive.throws()[0])));
  }
}

BOOST_AUTO_TEST_CASE(agrees_with_the_naive_player) {
  Draws draws(1);
  std::map<Status, int> seen;
  for (int trial = 0; trial < 2000; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    Rules rules = trial % 3 == 0 ? draws.with_any_faces(draws.rules()) : draws.rules();
    const Board board = draws.board(rules);
    draws.add_square_rules(board, rules);
    const Game game(board, rules);
    const NaivePlayer naive(board, rules);
    BOOST_REQUIRE(game.status() == naive.status());
    ++seen[game.status()];
    check_steps(game, naive);

    NaivePiece piece = naive.start();
    for (const int roll : game.shortest()) piece = naive.play(piece, {roll}).piece;
    BOOST_REQUIRE(naive.finished(piece) == (game.status() != Status::kUnsolvable));
    BOOST_REQUIRE(naive.distances(naive.start()).at(piece) == std::ssize(game.shortest()));
  }
  for (const Status status : {Status::kUnsolvable, Status::kPossible, Status::kCertain}) {
    BOOST_TEST(seen[status] > 50);
  }
}

BOOST_AUTO_TEST_CASE(the_search_by_fresh_targets_agrees_with_the_naive_player) {
  Draws draws(17);
  for (int trial = 0; trial < 10; ++trial) {
    const Rules rules{.die = draws.loaded_die(draws.between(100, 140)),
                      .overshoot = static_cast<Overshoot>(trial % 3)};
    const Game game(draws.board(rules, 100, 400), rules);
    const auto distances = NaivePlayer(game.board(), rules).distances({});
    BOOST_REQUIRE(game.outcomes().size() > 64);
    for (Square square = 0; square <= game.finish(); ++square)
      BOOST_REQUIRE(game.stuck(square) || game.reachable(square) == distances.contains({square}));
    if (game.status() != Status::kUnsolvable)
      BOOST_TEST(std::ssize(game.shortest()) == distances.at({game.finish()}));
  }
}

BOOST_AUTO_TEST_CASE(a_chute_on_the_last_square_is_taken_unless_ignored) {
  const Board board(10, {{10, 2}});
  BOOST_CHECK(Game(board).status() == Status::kUnsolvable);
  BOOST_CHECK(Game(board, {.last_chute = LastChute::kIgnore}).status() == Status::kCertain);
  BOOST_CHECK(Game(board, {.last_chute = LastChute::kIgnore}).board().jumps().empty());
  BOOST_CHECK(Game(Board(10, {{10, 2}, {4, 10}})).shortest() == std::vector{4});
}

BOOST_AUTO_TEST_CASE(a_special_square_has_a_kind_and_a_stored_one_gains_it) {
  BOOST_CHECK_THROW(Board(10, {}, 0, {{3, 0}}), Error);
  BOOST_CHECK_THROW(Board(10, {}, 0, {{3, 1, Special::kAgain}}), Error);
  const Board board(10, {}, 5, {SpecialSquare::again(3), {7, 2}});
  const std::uint8_t fields = 2;
  const std::string of_1_1 = pack(10, 5, std::uint64_t{0}, std::uint64_t{2}, fields, 3, 0, fields, 7, 2);
  for (const std::string& bytes : {of_1_1, pack(board)}) {
    Board read(1, {});
    unpack(bytes, read);
    BOOST_CHECK(read == board);
  }
}

BOOST_AUTO_TEST_CASE(special_squares_survive_every_change_of_a_board) {
  const Board board(10, {{10, 2}, {4, 0}}, 5, {{7, 2}, SpecialSquare::again(3)});
  const std::vector<SpecialSquare> expected{SpecialSquare::again(3), {7, 2}};
  BOOST_CHECK(std::ranges::equal(board.without_jump(4).specials(), expected));
  BOOST_CHECK(
      std::ranges::equal(Game(board, {.last_chute = LastChute::kIgnore}).board().specials(), expected));
  BOOST_CHECK(std::ranges::equal(
      Game(board, {.miss = {{7, 1}}, .again = {5}}).board().specials(),
      std::vector<SpecialSquare>{SpecialSquare::again(3), SpecialSquare::again(5), {7, 1}}));
}

BOOST_AUTO_TEST_CASE(traps_are_named) {
  const Game game(Board(10, {}), {.die = Die::loaded({0, 1, 1})});
  BOOST_CHECK(game.status() == Status::kPossible);
  BOOST_CHECK(game.traps() == std::vector{9});
}

BOOST_AUTO_TEST_CASE(a_roll_whose_chance_underflows_is_still_possible) {
  const Game game(Board(3, {}), {.dice = 3, .die = Die::loaded({1e-200, 1})});
  BOOST_CHECK(game.shortest() == std::vector{3});
}

BOOST_AUTO_TEST_CASE(rules_that_do_not_fit_are_refused) {
  const Board cycle(10, {{2, 5}, {5, 2}});
  BOOST_TEST(contains(error_of([&] { return Game(cycle, {.jump_rule = JumpRule::kChain}); }), "cycle"));
  BOOST_TEST(contains(error_of([&] { return Game(cycle, {.start = 10}); }), "not below the last square"));
  BOOST_TEST(contains(error_of([&] { return Game(cycle, {.dice = 11}); }), "10 dice"));
  BOOST_TEST(contains(error_of([] { return Board(10, {{2, 11}}); }), "does not join"));
  BOOST_TEST(contains(error_of([] { return Board(10, {{2, 3}, {2, 4}}); }), "two jumps"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
