#include "chutes/solve.h"

#include <boost/multiprecision/gmp.hpp>
#include <numeric>
#include <ranges>

#include "analysis/exact/chain_solver.h"
#include "analysis/exact/chain_values.h"
#include "analysis/exact/square_means.h"
#include "support/checks.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(solve_test)

using boost::multiprecision::mpz_int;

double as_double(const std::string& fraction) {
  return mpq_get_d(boost::multiprecision::mpq_rational(fraction).backend().data());
}

BOOST_AUTO_TEST_CASE(the_classic_board_has_its_published_figures) {
  const Solution solution = solve(Game(classic_board()), {.distribution = true, .fraction = true});
  BOOST_TEST(within(solution.rolls.mean, 39.2251, 5e-5));
  BOOST_TEST(close_to(as_double(solution.rolls.mean_fraction), solution.rolls.mean, 1e-14));
  BOOST_TEST(solution.shortest.size() == 7);
  BOOST_CHECK(value_of(solution.rolls.distribution).mode == 22U);
  BOOST_TEST(within(solve(Game(classic_board(), {.die = Die::fair(15)})).rolls.mean, 25.81, 0.005));
}

BOOST_AUTO_TEST_CASE(one_square_is_a_geometric_wait) {
  const Solution solution = solve(Game(Board(1, {}), {.die = Die::parse("0.1,0.2")}), {.fraction = true});
  BOOST_TEST(solution.rolls.mean_fraction == "3/1");
  BOOST_TEST(close_to(solution.rolls.sd, std::sqrt(6)));
}

BOOST_AUTO_TEST_CASE(doubles_agree_with_fractions) {
  Draws draws(6);
  int certain = 0;
  for (int trial = 0; trial < 600; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = draws.game(4, trial % 20 == 0 ? 150 : 40);
    const Solution solution = solve(game, {.fraction = true});
    BOOST_REQUIRE(solution.rolls.mean_fraction.empty() == (game.status() != Status::kCertain));
    if (game.status() != Status::kCertain) continue;
    ++certain;
    BOOST_TEST(close_to(solution.rolls.mean, as_double(solution.rolls.mean_fraction), 1e-12));
    BOOST_TEST(close_to(solution.turns.mean, as_double(solution.turns.mean_fraction), 1e-12));
    BOOST_TEST(close_to(solve(game, {.sd = false}).rolls.mean, solution.rolls.mean, 1e-12));
  }
  BOOST_TEST(certain > 300);
}

BOOST_AUTO_TEST_CASE(the_mean_alone_is_right_for_any_number_of_chutes) {
  for (int snakes = 0; snakes < 50; ++snakes) {
    const Game game(random_board(15, snakes, 10, 1));
    BOOST_TEST(close_to(solve(game, {.sd = false}).rolls.mean, solve(game).rolls.mean, 1e-12));
  }
}

BOOST_AUTO_TEST_CASE(hard_boards_keep_their_digits) {
  // The wait for k heads in a row is 2^(k + 1) - 2 throws.
  for (const bool sd : {false, true}) {
    for (const int walls : {50, 100, 400, 1000, 2000}) {
      const Solution solution = solve(Game(hard_board(walls), coin_of_two()), {.sd = sd});
      BOOST_TEST(close_to(solution.log10_rolls, (walls + 1) * std::log10(2.0), 1e-12));
      BOOST_TEST(close_to(1 / solution.rolls.mean, 1 / std::ldexp(1, walls + 1), 1e-12));
    }
  }
}

BOOST_AUTO_TEST_CASE(moments_agree_with_the_distribution) {
  Draws draws(7);
  for (int trial = 0; trial < 300; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Solution solution = solve(draws.game(), {.distribution = true});
    if (solution.status == Status::kUnsolvable) continue;
    for (const ExactLength& length : {solution.rolls, solution.turns}) {
      const Distribution distribution = value_of(length.distribution);
      double variance = 0;
      for (double k = 0; const double chance : distribution.pmf) {
        variance += chance / solution.finish_probability * std::pow(k++ - length.mean_if_finished, 2);
      }
      BOOST_TEST(close_to(std::reduce(distribution.pmf.begin(), distribution.pmf.end()),
                          solution.finish_probability));
      BOOST_TEST(close_to(distribution.mean_within_cap, length.mean_if_finished));
      BOOST_TEST(within(std::sqrt(variance), length.sd, 1e-7 * length.mean_if_finished));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_cap_cuts_the_distribution_and_not_the_mean) {
  const Solution solution = solve(Game(classic_board()), {.distribution = true, .max_rolls = 40});
  const Distribution distribution = value_of(solution.rolls.distribution);
  BOOST_TEST(distribution.pmf.size() == 41);
  BOOST_TEST(close_to(std::reduce(distribution.pmf.begin(), distribution.pmf.end(), distribution.tail), 1));
  BOOST_CHECK(distribution.quantiles.front() && !distribution.quantiles.back());
  BOOST_TEST(within(solution.rolls.mean, 39.2251, 5e-5));
}

BOOST_AUTO_TEST_CASE(detail_agrees_with_separate_solutions) {
  Draws draws(8);
  for (int trial = 0; trial < 150; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = draws.game();
    const Solution solution = solve(game, {.detail = true});
    double turns = solution.by_square.back().visits;
    for (Rules rules = game.rules(); const Square square : std::views::iota(0, game.board().squares())) {
      rules.start = square;
      const double mean =
          square == rules.goal && square > 0 ? 0 : solve(Game(game.board(), rules)).rolls.mean;
      const SquareDetail& detail = solution.by_square[square];
      BOOST_TEST(std::isnan(detail.mean) == std::isnan(mean));
      if (!std::isnan(mean)) BOOST_TEST(close_to(detail.mean, mean));
      turns += detail.visits;
    }
    if (game.status() == Status::kCertain) BOOST_TEST(close_to(turns, solution.turns.mean));
  }
}

BOOST_AUTO_TEST_CASE(a_jump_has_its_uses_and_its_worth) {
  const Solution solution = solve(Game(hard_board(1), coin_of_two()), {.detail = true});
  BOOST_TEST(close_to(solution.jumps.at(0).uses, 1));
  BOOST_TEST(close_to(solution.jumps.at(0).mean_without, 2));
}

BOOST_AUTO_TEST_CASE(a_board_too_large_for_one_block_satisfies_its_own_equations) {
  const Game game(random_board(220, 220, 220, 1));
  const std::vector<double> left = mean_rolls_left(game, {});
  double worst = 0;
  for (Square square = 0; square < game.finish(); ++square) {
    double expected = 1;
    for (const Outcome outcome : game.outcomes()) expected += left[game.step(square, outcome).to] / 6;
    worst = std::max(worst, std::abs((left[square] / expected) - 1));
  }
  BOOST_TEST(worst < 1e-13);
  BOOST_TEST(close_to(solve(game).rolls.mean, left[0]));
}

BOOST_AUTO_TEST_CASE(iteration_agrees_with_elimination_at_every_node) {
  Draws draws(18);
  int settled = 0;
  for (int trial = 0; trial < 400; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = draws.game(4, 200);
    const Control control;
    const Chain chain(game, Chain::Scope::kFromStart, control);
    const std::vector<double> chances = chain.chances(game.rules().die.chances());
    TwoLists<double> added{std::vector<double>(chain.size() + 2), std::vector<double>(chain.size() + 2)};
    for (int node = 0; node < chain.size(); ++node) {
      added[0][node] = 1;
      added[1][node] = draws.one_in(20) ? draws.share() : 0;
    }
    const Shape shape{chain.first, chain.to};
    const auto found = Iteration<double>(shape, chances, control).totals(added, 1e-10, 2000);
    if (!found) continue;
    ++settled;
    for (std::size_t list = 0; list < added.size(); ++list) {
      Elimination<double>(shape, chances, control).solve(added[list]);
      for (int node = 0; node < chain.size(); ++node)
        BOOST_TEST(within((*found)[list][node], added[list][node], (1e-10 * added[list][node]) + 1e-300));
    }
  }
  BOOST_TEST(settled > 350);
}

BOOST_AUTO_TEST_CASE(boards_with_very_many_chutes_keep_their_means_and_spreads) {
  // The second can trap a piece, and the third has a mean too large for doubles.
  for (const Game& game :
       {Game(random_board(40, 120, 120, 1), {.sixes = Sixes::kCancel}),
        Game(random_board(55, 600, 300, 2), {.die = Die::loaded({0, 1, 1, 1})}),
        Game(random_board(40, 450, 0, 1), {.die = Die::loaded({1e-9, 1e-6, 1e-3, 1e-6, 1e-9, 1})})}) {
    const Control control;
    const Chain chain(game, Chain::Scope::kFromStart, control);
    BOOST_TEST(sweeps_worth_trying({chain.first, chain.to}) > 0);
    const ChainValues swept = chain_values(chain, game.rules().die, {.sd = true}, control);
    const ChainValues eliminated =
        chain_values(chain, game.rules().die, {.sd = true, .by_node = true}, control);
    BOOST_TEST(close_to(swept.finish_chance, eliminated.finish_chance, 1e-10));
    BOOST_TEST(close_to(swept.log10_rolls, eliminated.log10_rolls, 1e-10));
    for (const auto length : {&ChainValues::rolls, &ChainValues::turns}) {
      BOOST_TEST(close_to((swept.*length).mean, (eliminated.*length).mean, 2e-10));
      BOOST_TEST(close_to((swept.*length).sd, (eliminated.*length).sd, 1e-8));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_weight_that_is_a_multiple_of_the_first_prime_still_gives_its_fraction) {
  const Game game(Board(1, {}), {.die = Die::parse("4194304001,2")});
  BOOST_TEST(solve(game, {.fraction = true}).rolls.mean_fraction == "4194304003/4194304001");
}

BOOST_AUTO_TEST_CASE(a_long_fraction_is_exact) {
  const Solution solution = solve(Game(hard_board(200), coin_of_two()), {.fraction = true});
  BOOST_TEST(solution.rolls.mean_fraction == mpz_int((mpz_int(1) << 201U) - 2).str() + "/1");
}

BOOST_AUTO_TEST_CASE(work_past_a_limit_is_refused) {
  const Game game(Board(1001, {}));
  BOOST_TEST(contains(error_of([&] { solve(game, {.fraction = true}); }), "1,000 squares"));
  BOOST_TEST(contains(error_of([&] { solve(game, {}, {.max_memory = 1000}); }), "--max-memory"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
