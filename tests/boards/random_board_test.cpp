#include "support/checks.h"
#include "support/naive_player.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(random_board_test)

void check_promises(const Board& board, int snakes, int ladders) {
  BOOST_REQUIRE(std::ssize(board.jumps()) == snakes + ladders);
  BOOST_REQUIRE(std::ranges::count_if(board.jumps(), [](Jump jump) { return jump.to < jump.from; }) ==
                snakes);
  for (const auto [from, to] : board.jumps()) {
    BOOST_REQUIRE(from != board.squares() && board.jump_from(to) == nullptr);
  }
  BOOST_REQUIRE(NaivePlayer(board, {}).status() == Status::kCertain);
}

BOOST_AUTO_TEST_CASE(the_default_counts_fit_from_size_three) {
  for (int size = 3; size <= 20; ++size) check_promises(random_board(size, size, size, 7), size, size);
  BOOST_TEST(contains(error_of([] { random_board(2, 2, 2, 7); }), "cannot fit"));
}

BOOST_AUTO_TEST_CASE(any_counts_give_a_board_or_the_reason) {
  int boards = 0;
  for (int snakes = 0; snakes <= 25; ++snakes) {
    for (int ladders = 0; ladders <= 25; ++ladders) {
      BOOST_TEST_INFO_SCOPE(snakes << " snakes, " << ladders << " ladders");
      try {
        check_promises(random_board(5, snakes, ladders, 1), snakes, ladders);
        ++boards;
      } catch (const Error& error) {
        BOOST_TEST(contains(error.what(), "cannot fit"));
        BOOST_CHECK(snakes + ladders > 23 || (ladders == 0 && snakes > 20));
      }
    }
  }
  BOOST_TEST(boards > 290);
}

BOOST_AUTO_TEST_CASE(the_seed_and_the_index_name_a_board) {
  BOOST_CHECK(random_board(10, 10, 10, 5, 2) == random_board(10, 10, 10, 5, 2));
  BOOST_CHECK(random_board(10, 10, 10, 5, 2) != random_board(10, 10, 10, 5, 3));
  BOOST_CHECK(random_board(10, 10, 10, 5, 2) != random_board(10, 10, 10, 6, 2));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
