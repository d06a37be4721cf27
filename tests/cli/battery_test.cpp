// Every pair of rules, on small random boards: the naive player, the solver, the engines and `play`.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options/option.h"
#include "app/options/resolve.h"
#include "base/text.h"
#include "cli/program.h"
#include "commands/command.h"
#include "support/naive_race.h"
#include "support/pairwise.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(battery_test, InFolder)

/// Each round covers every pair of choices again, in other combinations and on other boards.
constexpr int kRounds = 10;
constexpr int kMostCases = 1000;

/// A flag, and ways to give it a value from those before it. An empty value leaves the flag out.
struct Factor {
  std::string flag;
  std::vector<std::function<std::string(const Values&)>> choices;
};

auto always(std::string_view text) {
  return [value = std::string(text)](const Values&) { return value; };
}

Rules dice_in(const Values& values) {
  Values dice;
  for (const char* flag : {"faces", "dice", "bag", "choose"}) {
    if (values.contains(flag)) dice[flag] = values.at(flag);
  }
  return read_each(command_named("play"), dice).rules;
}

std::string any_weights(Draws& draws, const Values& values) {
  if (values.contains("bag")) return "";
  return fmt::format("{}", fmt::join(draws.loaded_die(dice_in(values).die.faces()).weights(), ","));
}

/// Some go back, some stand still, and some are the same.
std::string any_faces(Draws& draws) {
  std::vector<int> faces{draws.between(2, 5)};
  for (int more = draws.between(1, 3); more > 0; --more) faces.push_back(draws.between(-1, 4));
  return fmt::format("{}", fmt::join(faces, ","));
}

/// Rules that are keywords or switches come from the option table, so a new one is tested as soon as it has a
/// flag.
std::vector<Factor> factors_of(Draws& draws) {
  const auto between = [&](int low, int high) {
    return [&draws, low, high](const Values&) { return std::to_string(draws.between(low, high)); };
  };
  const auto loaded = [&](const Values& values) { return any_weights(draws, values); };
  const auto any_roll = [&](const Values& values) {
    const auto throws = NaivePlayer(Board(1, {}), dice_in(values)).throws().back();
    return std::to_string(
        std::next(throws.begin(), draws.between(0, static_cast<int>(throws.size()) - 1))->first[0]);
  };
  const auto unless_bag = [](auto give) {
    return [=](const Values& values) { return values.contains("bag") ? "" : give(values); };
  };
  const auto listed = [&](const Values&) { return any_faces(draws); };
  const auto bag = [&](const Values&) {
    return any_faces(draws) + "/" + std::to_string(draws.between(1, 3));
  };
  const auto choose_die = [](const Values& values) {
    return values.at("dice").text == "2" ? "ladders,die" : "";
  };
  std::vector<Factor> factors{{"bag", {always(""), always(""), bag}},
                              {"faces", {unless_bag(between(2, 4)), unless_bag(listed)}},
                              {"dice", {always("1"), always("2")}},
                              {"choose", {always(""), always("ladders"), choose_die}},
                              // The naive player has no best play, which has tests of its own.
                              {"strategy", {always("greedy"), always("random")}},
                              {"opponent-strategy", {always(""), always("greedy"), always("random")}},
                              {"back", {always(""), between(1, 5)}},
                              {"weights", {always(""), loaded}},
                              {"start", {always(""), between(1, 3)}},
                              {"six-on", {always(""), any_roll}},
                              {"enter-on", {always(""), any_roll}},
                              {"goal", {always(""), between(7, 8)}},
                              {"miss", {always(""), always("3"), always("1,5:2")}},
                              {"again", {always(""), always("2,6")}}};
  for (const Option& option : option_table()) {
    const bool is_listed = std::ranges::count(factors, option.name, &Factor::flag) > 0;
    if (!option.is_a_rule() || is_listed || (!option.is_switch() && option.binding.choices.empty())) continue;
    Factor& factor = factors.emplace_back(Factor{std::string(option.name)});
    for (const std::string_view word : option.is_switch() ? split("false|true", '|') : option.binding.choices)
      factor.choices.emplace_back(always(word));
  }
  return factors;
}

void drop_contradictions(Values& values) {
  const Request request = read_each(command_named("play"), values);
  std::erase_if(values, [&](const auto& entry) { return !find_option(entry.first)->needs.is_met(request); });
  if (request.rules.choose_ladders) values.erase("jump-rule");
  if (request.players.capture == Capture::kBack) values.erase("goal");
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
      drop_contradictions(values);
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
void check_engines(const Game& game, const Players& players, std::uint64_t seed,
                   std::multiset<std::string>& tests_run) {
  for (const SimulateOptions& options : std::vector<SimulateOptions>{
           {.games = 5000, .seed = seed},
           {.games = 5000, .seed = seed, .players = players},
           {.games = 2000, .seed = seed, .players = players, .leads = true},
           {.games = 500, .seed = seed, .engine = Engine::kReference, .players = players},
           {.games = 1'000'000'000, .seed = seed, .engine = Engine::kCohort, .max_rolls = 100}}) {
    const Comparison both = compare(game, {options, 1e-3 / (5 * kMostCases)});
    BOOST_CHECK(both.agree);
    BOOST_CHECK(!both.tests.empty());
    for (const AgreementTest& test : both.tests) tests_run.insert(test.name);
  }
}

void check_race(const Game& game, const Players& players, const NaiveRace& naive) {
  const int rounds = players.count == 2 ? 6 : 3;
  const Race expected = naive.within(rounds);
  const Race race = value_of(
      solve(game, {.max_rolls = static_cast<std::uint64_t>(rounds), .players = players, .leads = true}).race);
  for (int seat = 0; seat < players.count; ++seat) {
    for (int place = 0; place < players.count; ++place)
      BOOST_TEST(within(race.places[seat][place], expected.places[seat][place], 1e-10));
  }
  if (players.capture != Capture::kNone) BOOST_TEST(within(race.no_winner, expected.no_winner, 1e-10));
  if (std::ranges::max(race.win) < 1e-3) return;
  BOOST_TEST(within(race.lead_changes, expected.lead_changes, 1e-8));
  if (players.capture != Capture::kNone) BOOST_TEST(within(race.captures, expected.captures, 1e-8));
}

void check_log(const Json& log, const NaiveRace& naive, bool captures) {
  NaiveTable table = naive.start();
  std::vector<int> positions(naive.seats());
  for (int seat = 0; seat < naive.seats(); ++seat) positions[seat] = naive.player(seat).start().square;
  std::vector<int> ranking;
  int slot = 0;  // the turns of the whole table so far
  for (Json entry : log["moves"]) {
    BOOST_REQUIRE(std::ssize(ranking) < naive.seats() - 1 && !table.is_empty());
    for (; !table.pieces[slot % naive.seats()] || table.to_miss[slot % naive.seats()] > 0; ++slot) {
      int& to_miss = table.to_miss[slot % naive.seats()];
      to_miss = std::max(to_miss - 1, 0);
    }
    const int seat = slot % naive.seats();
    const NaiveWay way{entry["roll"], !entry.value("declined", false)};
    BOOST_REQUIRE(std::ranges::any_of(
        naive.player(seat).ways(table.pieces[seat].value_or(NaivePiece{})),
        [&](const NaiveWay& other) { return other.roll == way.roll && other.climbs == way.climbs; }));
    const NaiveRace::Roll made = naive.play(table, seat, way);
    BOOST_CHECK(std::ranges::count(entry.value("thrown", std::vector{way.roll}), way.roll) > 0);
    for (const char* of_a_choice : {"die", "thrown", "declined"}) entry.erase(of_a_choice);
    Json expected{{"seat", seat + 1},
                  {"turn", (slot / naive.seats()) + 1},
                  {"roll", entry["roll"]},
                  {"from", positions[seat]},
                  {"landed", made.move.landed},
                  {"to", made.move.piece.square},
                  {"cancelled", made.move.cancelled}};
    if (captures) expected["captured"] = made.captured;
    BOOST_TEST_REQUIRE(entry.dump() == expected.dump());
    positions[seat] = made.move.piece.square;
    for (std::size_t at = 0; at < made.captured.size(); ++at)
      positions[made.captured[at] - 1] = made.put_on[at];
    if (made.finishes) ranking.push_back(seat + 1);
    if (!made.rolls_again) ++slot;
  }
  BOOST_CHECK(log["ranking"] == Json(ranking) && log["positions"] == Json(positions));
  const bool decided = std::ssize(ranking) == naive.seats() - 1;
  BOOST_CHECK(log["ended"] == (decided ? "finished" : "stuck"));
  BOOST_CHECK(decided || captures || table.is_empty());
}

BOOST_AUTO_TEST_CASE(all_agree_under_every_pair_of_rules) {
  Draws draws(14);
  std::vector<Values> cases = cases_of(draws);
  BOOST_REQUIRE(cases.size() >= 15UL * kRounds && cases.size() <= kMostCases);
  std::multiset<std::string> tests_run;
  for (int number = 0; Values & values : cases) {
    // The seats differ in their dice and their starts, each in some of the cases.
    const int seats = ++number % 4 == 0 ? 3 : 2;
    values["players"] = {std::to_string(seats)};
    values["seat"] = {std::to_string(draws.between(1, seats))};
    if (!values.contains("bag") && draws.one_in(2)) values["opponent-weights"] = {any_weights(draws, values)};
    if (!values.contains("start") && draws.one_in(2)) values["starts"] = {seats == 2 ? "2,0" : "0,3,1"};
    const Request request = resolve(command_named("play"), values);
    const Board board = draws.board(request.rules, 4, 12);
    const Game game = with_strategy(board, request.rules);
    BOOST_TEST_INFO_SCOPE(flags_of(values) << "\n" << to_standard_form(board));
    check_solver(game, NaivePlayer(board, request.rules));
    const NaiveRace naive(board, request.rules, request.players);
    check_race(game, request.players, naive);
    check_engines(game, request.players, number, tests_run);
    folder.write("board", to_standard_form(board));
    check_log(json(fmt::format("play board --seed {} {}", number, flags_of(values))), naive,
              request.players.capture != Capture::kNone);
  }
  // A comparison agrees when its tests are left out, so each must have run in many of the cases.
  for (const char* name :
       {"endings", "rolls_mean", "rolls_distribution", "turns_mean", "turns_distribution", "race_winner",
        "race_places", "race_rounds_mean", "race_rounds_distribution", "race_captures", "race_lead_changes"})
    BOOST_TEST(tests_run.count(name) >= cases.size() / 2,
               name << " ran " << tests_run.count(name) << " times");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
