// Every pair of rules, on small random boards: the naive player, the solver, the engines and `play`.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options/option.h"
#include "app/options/resolve.h"
#include "base/text.h"
#include "cli/program.h"
#include "support/naive_player.h"
#include "support/pairwise.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(battery_test, InFolder)

/// Each round covers every pair of choices again, in other combinations and on other boards.
constexpr int kRounds = 16;
constexpr int kMostCases = 1000;

/// A flag, and ways to give it a value from those before it. An empty value leaves the flag out.
struct Factor {
  std::string flag;
  std::vector<std::function<std::string(const Values&)>> choices;
};

auto always(std::string_view text) {
  return [value = std::string(text)](const Values&) { return value; };
}

int number_in(const Values& values, const char* flag) { return std::stoi(values.at(flag).text); }

/// Rules that are keywords or switches come from the option table, so a new one is tested as soon as it has a
/// flag.
std::vector<Factor> factors_of(Draws& draws) {
  const auto between = [&](int low, int high) {
    return [&draws, low, high](const Values&) { return std::to_string(draws.between(low, high)); };
  };
  const auto loaded = [&](const Values& values) {
    return fmt::format("{}", fmt::join(draws.loaded_die(number_in(values, "faces")).weights(), ","));
  };
  const auto any_roll = [&](const Values& values) {
    const int dice = number_in(values, "dice");
    return std::to_string(draws.between(dice, dice * number_in(values, "faces")));
  };
  std::vector<Factor> factors{{"faces", {between(2, 4)}},
                              {"dice", {always("1"), always("2")}},
                              {"weights", {always(""), loaded}},
                              {"start", {always(""), between(1, 3)}},
                              {"six-on", {always(""), any_roll}}};
  for (const Option& option : option_table()) {
    const std::string words = option.is_switch() ? "false|true" : option.binding.hint;
    if (option.group != "Rules" || words.find('|') == std::string::npos) continue;
    Factor& factor = factors.emplace_back(Factor{std::string(option.name)});
    for (const std::string_view word : split(words, '|')) factor.choices.emplace_back(always(word));
  }
  return factors;
}

std::vector<Values> cases_of(Draws& draws) {
  const std::vector<Factor> factors = factors_of(draws);
  std::vector<int> choices(factors.size());
  std::ranges::transform(factors, choices.begin(),
                         [](const Factor& factor) { return std::ssize(factor.choices); });
  std::vector<Values> cases;
  for (int round = 0; round < kRounds; ++round) {
    for (const Combination& combination : pairwise(choices, draws)) {
      Values& values = cases.emplace_back();
      for (std::size_t at = 0; at < factors.size(); ++at) {
        const std::string text = factors[at].choices[combination[at]](values);
        if (!text.empty()) values[factors[at].flag] = {text};
      }
    }
  }
  return cases;
}

std::string flags_of(const Values& values) {
  std::string flags;
  for (const auto& [flag, value] : values) flags += fmt::format(" --{}={}", flag, value.text);
  return flags;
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
    BOOST_CHECK(compare(game, {options, 1e-3 / (4 * kMostCases)}).agree);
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

BOOST_AUTO_TEST_CASE(all_agree_under_every_pair_of_rules) {
  Draws draws(14);
  const std::vector<Values> cases = cases_of(draws);
  BOOST_REQUIRE(cases.size() >= 9UL * kRounds && cases.size() <= kMostCases);
  for (int number = 0; number < std::ssize(cases); ++number) {
    const Rules rules = resolve(Command::kPlay, cases[number]).rules;
    const Board board = draws.board(rules, 4, 14);
    const Game game(board, rules);
    const NaivePlayer naive(board, rules);
    BOOST_TEST_INFO_SCOPE(flags_of(cases[number]) << "\n" << to_standard_form(board));
    check_solver(game, naive);
    check_engines(game, {3, 1 + (number % 3), draws.loaded_die(rules.die.faces())}, number);
    folder.write("board", to_standard_form(board));
    check_log(json(fmt::format("play board --players 3 --seed {} {}", number, flags_of(cases[number]))),
              naive);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
