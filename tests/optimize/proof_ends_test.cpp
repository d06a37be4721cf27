// Proofs that close, or stop and say why.
#include "chutes/duel.h"
#include "optimize/problems.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(proof_ends_test)

const SimulateOptions kFewGames{.games = 10, .players = {.count = 2}};

BOOST_AUTO_TEST_CASE(long_turns_are_followed_to_their_end) {
  const Game game(Board(6, {}), {.die = Die::fair(3), .sixes = Sixes::kAgain});
  const Optimum optimum = optimize(game, {.min_weight = 0.05, .simulation = kFewGames});
  BOOST_CHECK(optimum.proven && optimum.regions < 1000);
}

BOOST_AUTO_TEST_CASE(two_dice_are_proven_though_the_rival_can_get_stuck) {
  const Game game(Board(30, {{3, 17}, {22, 4}}), {.dice = 2, .die = Die::fair(4)});
  const Optimum optimum = optimize(game, {.min_weight = 0.02, .simulation = kFewGames});
  BOOST_CHECK(game.status() == Status::kPossible && optimum.proven);
}

BOOST_AUTO_TEST_CASE(a_proof_that_cannot_close_ends_whatever_its_budget) {
  const Game game(Board(9, {{2, 6}, {7, 3}}), {.die = Die::fair(4)});
  const Optimum optimum = optimize(
      game, {.min_weight = 0.2, .tolerance = 1e-15, .proof_budget = UINT64_MAX - 1, .simulation = kFewGames});
  BOOST_CHECK(!optimum.proven && optimum.stop == ProofStop::kStalled);
  BOOST_TEST(close_to(optimum.bound, value_of(optimum.best).value, 1e-8));
}

BOOST_AUTO_TEST_CASE(the_limit_on_memory_leaves_the_die_and_the_bound_so_far) {
  const Game game(random_board(6, 6, 6, 3), {.die = Die::fair(16)});
  const Control tight{.max_memory = 600'000};
  const Optimum optimum = optimize(game, {.min_weight = 0.05, .simulation = kFewGames}, tight);
  BOOST_CHECK(!optimum.proven && optimum.stop == ProofStop::kMemory);
  BOOST_TEST(optimum.bound > value_of(optimum.best).value);
  const Duel found = duel(game, {.min_weight = 0.05, .simulation = kFewGames}, tight);
  BOOST_CHECK(!found.proven && found.stop == ProofStop::kMemory);
  BOOST_CHECK(found.low <= found.value && found.value <= found.high);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
