#include "chutes/design.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <atomic>

#include "chutes/board_file.h"
#include "optimize/design/looks.h"
#include "optimize/design/mean_screen.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(design_test)

auto ladders_of(const Board& board) {
  return std::ranges::count_if(board.jumps(), [](const Jump& jump) { return jump.from < jump.to; });
}

int all_blemishes(const Board& board) {
  int blemishes = 0;
  const std::span<const Jump> jumps = board.jumps();
  for (std::size_t at = 0; at < jumps.size(); ++at)
    blemishes += blemishes_of(jumps[at], jumps.first(at), BoardGrid(board));
  return blemishes;
}

Game small_game(const Rules& rules = {}) { return Game(random_board(6, 4, 4, 1), rules); }

BOOST_AUTO_TEST_CASE(a_design_meets_its_aims_by_a_fresh_solution_and_keeps_what_it_must) {
  const Board first = classic_board().with_specials({{15, 2}});
  const Rules rules{.sixes = Sixes::kCancel};
  const Design found = design(Game(first, rules), {.aims = {{"turns.mean", AimKind::kTarget, 20},
                                                            {"rolls.sd", AimKind::kAtMost, 13},
                                                            {"min_rolls", AimKind::kAtLeast, 6}},
                                                   .keep = {1, 87}});
  const Game game(found.board, rules);
  const Solution fresh = solve(game);
  BOOST_CHECK(found.met && game.status() == Status::kCertain);
  BOOST_CHECK(close_to(fresh.turns.mean, 20, 1e-3) && fresh.rolls.sd <= 13 && game.shortest().size() >= 6);
  BOOST_TEST(found.targets[0].got == fresh.turns.mean);
  BOOST_CHECK(found.board.jump_from(1)->to == 38 && found.board.jump_from(87)->to == 24);
  BOOST_CHECK(ladders_of(found.board) == 9 && found.board.jumps().size() == 19);
  BOOST_CHECK(found.board.specials().size() == 1 && found.board.jump_from(15) == nullptr);
}

BOOST_AUTO_TEST_CASE(the_ten_jumps_of_ponder_this_are_found_to_six_decimals) {
  const Design found = design(Game(random_board(10, 5, 5, 1)),
                              {.aims = {{"rolls.mean", AimKind::kTarget, 66.978705}}, .tolerance = 7e-9});
  BOOST_TEST(within(solve(Game(found.board)).rolls.mean, 66.978705, 5e-7));
}

BOOST_AUTO_TEST_CASE(a_race_with_captures_is_judged_by_the_joint_chain) {
  const SolveOptions race{.players = {.count = 2, .capture = Capture::kStart}};
  const Design found = design(
      small_game(), {.aims = {{"race.rounds.mean", AimKind::kTarget, 12}}, .tolerance = 2e-3, .solve = race});
  BOOST_TEST(close_to(value_of(solve(Game(found.board), race).race).rounds.mean, 12, 2e-3));
  BOOST_TEST(
      !close_to(value_of(solve(Game(found.board), {.players = {.count = 2}}).race).rounds.mean, 12, 2e-3));
}

/// A right estimate is four errors off once in 16,000 times; the race without captures is its biased twin.
BOOST_AUTO_TEST_CASE(a_race_too_slow_to_solve_is_judged_by_games_whose_error_is_given) {
  const SolveOptions race{.players = {.count = 4, .capture = Capture::kStart}};
  const Design found =
      design(Game(random_board(7, 5, 5, 1)),
             {.aims = {{"race.rounds.mean", AimKind::kTarget, 9}}, .tolerance = 0.02, .solve = race});
  const AimOutcome& reached = found.targets[0];
  BOOST_CHECK(found.met && found.sampled && !found.exact.race);
  const Sample fresh = simulate(Game(found.board), {.seed = 77, .players = race.players});
  const double se = std::hypot(reached.se, value_of(fresh.rounds).se);
  BOOST_TEST(within(reached.got, value_of(fresh.race).rounds.mean, 4 * se));
  BOOST_TEST(!within(reached.got,
                     value_of(solve(Game(found.board), {.players = {.count = 4}}).race).rounds.mean, 4 * se));
}

BOOST_AUTO_TEST_CASE(one_jump_of_the_classic_board_moves_where_one_will_do_and_none_if_none_need) {
  for (const auto& [mean, moved] : {std::pair{31.0, 1U}, {47.0, 1U}, {39.2, 0U}}) {
    const Design found =
        design(Game(classic_board()), {.aims = {{"rolls.mean", AimKind::kTarget, mean}}, .tolerance = 0.01});
    BOOST_CHECK(found.met && value_of(found.changes).added.size() == moved);
  }
}

BOOST_AUTO_TEST_CASE(no_lucky_ladder_wins_the_game_unless_the_aims_allow_it) {
  const auto fewest_rolls_with = [](std::vector<Aim> aims) {
    aims.push_back({"rolls.sd", AimKind::kMinimize});
    return design(Game(random_board(10, 10, 10, 1)), {.aims = aims, .afresh = true, .budget = 4000})
        .exact.shortest.size();
  };
  BOOST_TEST(fewest_rolls_with({}) >= 6U);
  BOOST_TEST(fewest_rolls_with({{"min_rolls", AimKind::kAtLeast, 1}}) < 6U);
}

BOOST_AUTO_TEST_CASE(an_objective_is_pushed_while_the_targets_hold) {
  const auto spread = [](AimKind kind) {
    const Design found =
        design(small_game(), {.aims = {{"rolls.mean", AimKind::kTarget, 20}, {"rolls.sd", kind}},
                              .tolerance = 0.01,
                              .budget = 3000});
    BOOST_CHECK(found.met && found.steps == 3000 && close_to(found.exact.rolls.mean, 20, 0.01));
    return found.exact.rolls.sd;
  };
  BOOST_TEST(1.5 * spread(AimKind::kMinimize) < spread(AimKind::kMaximize));
}

BOOST_AUTO_TEST_CASE(an_aim_out_of_reach_gives_a_nearer_board_that_is_certain) {
  const Design found = design(small_game(), {.aims = {{"rolls.mean", AimKind::kTarget, 0.5}}, .budget = 300});
  BOOST_CHECK(!found.met && !found.targets[0].met && found.steps == 300);
  BOOST_TEST(found.exact.rolls.mean < solve(small_game()).rolls.mean);
}

BOOST_AUTO_TEST_CASE(the_board_depends_on_the_seed_and_not_on_the_threads) {
  const auto board_on = [](int threads, std::uint64_t seed) {
    const tbb::global_control most(tbb::global_control::max_allowed_parallelism, threads);
    return to_standard_form(tbb::task_arena(threads).execute([&] {
      return design(small_game(), {.aims = {{"rolls.sd", AimKind::kMinimize}}, .budget = 2000, .seed = seed})
          .board;
    }));
  };
  BOOST_TEST(board_on(1, 1) == board_on(5, 1));
  BOOST_TEST(board_on(1, 1) != board_on(1, 2));
}

BOOST_AUTO_TEST_CASE(a_new_board_looks_better_than_a_random_one) {
  const Board first = random_board(10, 10, 10, 1);
  const Design found = design(Game(first), {.aims = {{"rolls.mean", AimKind::kTarget, 35}}, .afresh = true});
  BOOST_CHECK(found.met && 3 * all_blemishes(found.board) < all_blemishes(first));
  const BoardGrid grid(first);
  for (const auto [from, to] : found.board.jumps()) BOOST_TEST(grid.row(from) != grid.row(to));
}

BOOST_AUTO_TEST_CASE(a_search_can_be_wrapped_up_or_cancelled) {
  const DesignOptions endless{.aims = {{"rolls.mean", AimKind::kMinimize}},
                              .budget = std::uint64_t{1} << 60U};
  std::atomic<int> asked = 0;
  const Design found = design(small_game(), endless, {.should_wrap_up = [&] { return ++asked > 3; }});
  BOOST_CHECK(found.interrupted && found.exact.rolls.mean < solve(small_game()).rolls.mean);
  const Control cancelling{.on_progress = [](const Progress&) { return false; }};
  BOOST_CHECK_THROW(design(small_game(), endless, cancelling), Cancelled);
}

BOOST_AUTO_TEST_CASE(the_screen_foretells_the_mean_of_each_jump_that_it_suggests) {
  const Game game(classic_board());
  const Sites sites(game, {});
  const Sketch sketch(sites, game.board(), 0);
  Whim whim(boost::random::mt19937{});
  double work = 0;
  const auto suggested = MeanScreen(game.rules()).suggest(sketch, {45, false, 20}, whim, work, {});
  BOOST_TEST(suggested.size() > 10U);
  for (const auto& [jump, distance] : suggested) {
    Sketch changed = sketch;
    changed.put(jump);
    BOOST_TEST(within(std::abs(solve(Game(changed.board())).rolls.mean - 45) / 45, distance, 1e-9));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
