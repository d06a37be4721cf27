// Every vector target that this processor has, against the scalar kernels.
#include <hwy/aligned_allocator.h>

#include <set>

#include "sim/engines.h"
#include "sim/mover.h"
#include "support/checks.h"
#include "support/random_games.h"
#include "support/targets.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(kernels_test)

std::vector<std::uint8_t> rolls_of(const Rules& rules, const Kernels& kernels) {
  const Dice dice(rules);
  RollStream stream(dice, {7}, kernels);
  // Long enough for dozens of ties in a loaded die. A second fill checks the state that the first leaves.
  std::vector<std::uint8_t> rolls(kRow * 3 * 1000);
  stream.fill(rolls);
  stream.fill(rolls);
  return rolls;
}

/// What any mover must agree on, for each piece after each round: its counts, and how it stands.
std::vector<PackedPiece> trace_of(const Game& game, const Mover& mover) {
  const Dice dice(game.rules());
  RollStream stream(dice, {3}, scalar_kernels());
  const Mover::Marks marks = mover.marks();
  std::vector<PackedPiece> pieces(2 * kRow, marks.start);
  const auto rolls = hwy::AllocateAligned<std::uint8_t>(kRound * pieces.size());
  std::vector<std::uint64_t> missed_turns(pieces.size());
  std::vector<PackedPiece> trace;
  for (const std::size_t steps : {kRound, kRound, std::size_t{5}, kRound, kRound, kRound, kRound}) {
    mover.roll(stream, steps, pieces, rolls.get(), missed_turns.data());
    for (std::size_t at = 0; const PackedPiece piece : pieces) {
      const auto counts =
          static_cast<PackedPiece>((piece & kCountsMask) + (kOneTurn * std::exchange(missed_turns[at++], 0)));
      trace.insert(trace.end(), {counts, piece >= marks.finished ? 1U : 0U, piece >= marks.stuck ? 1U : 0U});
    }
  }
  return trace;
}

BOOST_AUTO_TEST_CASE(the_targets_have_kernels_of_their_own) {
  std::set<decltype(Kernels::move)> kernels;
  on_every_target([&] { kernels.insert(best_kernels().move); });
  BOOST_TEST(kernels.size() >= (HWY_ARCH_X86 ? 3U : 1U));
}

BOOST_AUTO_TEST_CASE(the_generator_is_xoshiro256_plus_plus) {
  // The algorithm's first outputs from the state 1, 2, 3, 4.
  Lanes lanes;
  for (std::size_t word = 0; word < 4; ++word) lanes.words[word].fill(word + 1);
  for (const std::uint64_t expected : {41'943'041ULL, 58'720'359ULL, 3'588'806'011'781'223ULL}) {
    BOOST_TEST(next_row(lanes).back() == expected);
  }
}

BOOST_AUTO_TEST_CASE(dice_give_the_scalar_stream) {
  Draws draws(3);
  for (const int faces : {1, 2, 6, 7, 16, 20, 29, 32}) {
    for (const Rules& rules :
         {Rules{.die = Die::fair(faces)}, Rules{.dice = 2, .die = draws.loaded_die(faces)}}) {
      const auto expected = rolls_of(rules, scalar_kernels());
      on_every_target([&] { BOOST_CHECK(rolls_of(rules, best_kernels()) == expected); });
    }
  }
}

BOOST_AUTO_TEST_CASE(every_mover_gives_the_same_moves) {
  Draws draws(4);
  int in_bytes = 0;
  for (int trial = 0; trial < 200; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = draws.game(4, 270, 12);
    const auto expected = trace_of(game, *table_mover(game, 0, scalar_kernels()));
    in_bytes += fits_in_bytes(game) ? 1 : 0;
    on_every_target([&] {
      for (const std::uint64_t pieces : {0, 2000, 1'000'000}) {
        BOOST_REQUIRE(trace_of(game, *table_mover(game, pieces)) == expected);
      }
      BOOST_REQUIRE(!fits_in_bytes(game) || trace_of(game, *byte_mover(game)) == expected);
    });
  }
  BOOST_TEST(in_bytes > 35);
}

BOOST_AUTO_TEST_CASE(unnumbered_pieces_move_and_pack_as_in_the_scalar_kernel) {
  Draws draws(16);
  const std::vector<std::uint8_t> rolls = rolls_of({}, scalar_kernels());
  for (int squares = 4; squares < 250; squares += 5) {
    const ByteBoard board = byte_board(Game(draws.board({}, squares, squares)));
    const auto after_a_round = [&](const Kernels& kernels) {
      std::vector<std::uint8_t> pieces(kMostPieces);
      for (std::size_t at = 0; at < pieces.size(); ++at) pieces[at] = static_cast<std::uint8_t>(at % squares);
      std::array<std::uint64_t, kRound> finished{};
      pieces.resize(kernels.move(board, rolls.data(), kRound - (squares % 3), pieces.data(), pieces.size(),
                                 pieces.data(), finished.data()));
      return std::pair(pieces, finished);
    };
    on_every_target([&] { BOOST_REQUIRE(after_a_round(best_kernels()) == after_a_round(scalar_kernels())); });
  }
}

BOOST_AUTO_TEST_CASE(whole_simulations_give_the_same_counts) {
  Draws draws(5);
  for (int squares = 4; squares < 270; squares += 3) {
    BOOST_TEST_INFO_SCOPE(squares << " squares");
    Rules rules = draws.rules(9);
    if (squares % 4 != 0) rules.sixes = Sixes::kNone;
    const Game game(draws.board(rules, squares, squares), rules);
    const SimulateOptions options{.games = 1100, .max_rolls = 203, .players = {draws.one_in(5) ? 3 : 1}};
    const Tally expected = play_games(game, options, 0, {});
    on_every_target([&] { BOOST_REQUIRE(play_games(game, options, 0, {}) == expected); });
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
