// Every combination of rules, on small random boards: the naive player, the solver, the engines and `play`.
#include <fmt/format.h>

#include "cli/program.h"
#include "options/keywords.h"
#include "support/naive_player.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(battery_test, InFolder)

constexpr int kCombinations = 3 * 2 * 2 * 3 * 2 * 2 * 2 * 2;

Rules combination(int number, Draws& draws) {
  const auto choose = [&](int choices) { return std::exchange(number, number / choices) % choices; };
  const int faces = draws.between(2, 4);
  Rules rules;
  rules.overshoot = static_cast<Overshoot>(choose(3));
  rules.jump_rule = static_cast<JumpRule>(choose(2));
  rules.last_chute = static_cast<LastChute>(choose(2));
  rules.sixes = static_cast<Sixes>(choose(3));
  rules.dice = 1 + choose(2);
  rules.die = choose(2) == 0 ? Die::fair(faces) : draws.loaded_die(faces);
  rules.start = choose(2) * draws.between(1, 3);
  rules.six_on = choose(2) == 0 ? rules.dice * faces : draws.between(rules.dice, rules.dice * faces);
  return rules;
}

std::string flags_of(const Rules& rules) {
  return fmt::format(
      "--overshoot {} --jump-rule {} --last-chute {} --sixes {} --dice {} --weights {} --start {} --six-on "
      "{}",
      cli::keyword(rules.overshoot), cli::keyword(rules.jump_rule), cli::keyword(rules.last_chute),
      cli::keyword(rules.sixes), rules.dice, fmt::join(rules.die.weights(), ","), rules.start, rules.six_on);
}

void check_solver(const Game& game, const NaivePlayer& naive) {
  constexpr int kSteps = 12;
  const Solution solution = solve(game, {.distribution = true, .max_rolls = kSteps});
  BOOST_CHECK(solution.status == naive.status());
  for (const bool in_turns : {false, true}) {
    std::vector<double> pmf = value_of((in_turns ? solution.turns : solution.rolls).distribution).pmf;
    pmf.resize(kSteps + 1);
    for (int k = 0; const double chance : naive.lengths(kSteps, in_turns))
      BOOST_TEST(within(pmf[k++], chance, 1e-10));
  }
}

/// All the comparisons together have a false-alarm rate of 1e-3.
void check_engines(const Game& game, const Players& players, std::uint64_t seed) {
  for (const SimulateOptions& options : std::vector<SimulateOptions>{
           {.games = 5000, .seed = seed},
           {.games = 5000, .seed = seed, .players = players},
           {.games = 500, .seed = seed, .engine = Engine::kReference, .players = players},
           {.games = 1'000'000'000, .seed = seed, .engine = Engine::kCohort, .max_rolls = 100}}) {
    BOOST_CHECK(compare(game, {options, 1e-3 / (4 * kCombinations)}).agree);
  }
}

void check_log(const Json& log, const NaivePlayer& naive) {
  const std::set<NaivePiece> live = naive.live_places();
  std::array pieces{naive.start(), naive.start(), naive.start()};
  std::array turns{1, 1, 1};
  const auto plays = [&](int seat) { return live.contains(pieces[seat]) && !naive.finished(pieces[seat]); };
  std::vector<int> ranking;
  int seat = 0;
  for (const Json& entry : log["moves"]) {
    BOOST_REQUIRE(ranking.size() < 2 && plays(seat) && naive.rolls().contains(entry["roll"]));
    const NaiveMove move = naive.play(pieces[seat], entry["roll"]);
    BOOST_REQUIRE(entry == Json({{"seat", seat + 1},
                                 {"turn", turns[seat]},
                                 {"roll", entry["roll"]},
                                 {"from", pieces[seat].square},
                                 {"landed", move.landed},
                                 {"to", move.piece.square},
                                 {"cancelled", move.cancelled}}));
    pieces[seat] = move.piece;
    if (naive.finished(move.piece)) ranking.push_back(seat + 1);
    if (!move.ends_turn && plays(seat)) continue;
    ++turns[seat];
    seat = plays((seat + 1) % 3) ? (seat + 1) % 3 : seat + (plays((seat + 2) % 3) ? 2 : 0);
    seat %= 3;
  }
  BOOST_CHECK(log["ranking"] == Json(ranking));
  BOOST_CHECK(log["positions"] == Json({pieces[0].square, pieces[1].square, pieces[2].square}));
  BOOST_CHECK(log["ended"] == (ranking.size() == 2 ? "finished" : "stuck"));
  BOOST_CHECK(ranking.size() == 2 || !plays(seat));
}

BOOST_AUTO_TEST_CASE(all_agree_under_every_combination_of_rules) {
  Draws draws(14);
  for (int number = 0; number < kCombinations; ++number) {
    const Rules rules = combination(number, draws);
    const Board board = draws.board(rules, 4, 14);
    const Game game(board, rules);
    const NaivePlayer naive(board, rules);
    BOOST_TEST_INFO_SCOPE(flags_of(rules) << "\n" << to_standard_form(board));
    check_solver(game, naive);
    check_engines(game, {3, 1 + (number % 3), draws.loaded_die(rules.die.faces())}, number);
    folder.write("board", to_standard_form(board));
    check_log(json(fmt::format("play board --players 3 --seed {} {}", number, flags_of(rules))), naive);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
