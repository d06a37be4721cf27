// Races and special squares, as a user meets them.
#include "app/play/odds.h"
#include "chutes/compare.h"
#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(house_rules_test, InFolder)

BOOST_AUTO_TEST_CASE(a_race_that_can_never_end_is_reported_and_not_waited_for) {
  folder.write("board", "4 3 0\n");
  const std::string endless = " board --players 2 --capture start --weights 0,1 --max-rolls 1e15";
  for (const char* command : {"solve", "simulate --games 1e15", "simulate --precision 0.1"}) {
    const Json result = json(command + endless);
    BOOST_CHECK(result["boards"][0]["race"]["unresolved"] == 1 &&
                result["boards"][0]["race"]["endless"] == 1);
    BOOST_TEST(contains(result["warnings"].dump(), "can never end"));
  }
  BOOST_TEST(contains(out("chutes play" + endless), "capture one another for ever"));
}

BOOST_AUTO_TEST_CASE(a_race_that_only_sometimes_never_ends_is_told_apart) {
  // A first roll of 1 wins. After a 2, the three pieces send one another back for ever.
  const Game game(Board(8, {{1, 8}, {2, 4}, {3, 1}, {6, 2}, {7, 3}}), {.die = Die::loaded({1, 1, 0})});
  const Players players{3, 1, Die::loaded({0, 0, 1}), {}, Capture::kStart};
  const Comparison both = compare(game, {{.games = 2000, .max_rolls = kMaxGames, .players = players}});
  BOOST_TEST(close_to(value_of(both.exact.race).endless, 0.5));
  BOOST_CHECK(both.agree && value_of(both.sampled.race).endless == value_of(both.sampled.race).unresolved);
}

BOOST_AUTO_TEST_CASE(compare_finds_a_biased_die_under_captures) {
  const std::string command =
      "chutes compare classic --players 2 --capture start --leads --games 1e5 --seed 1";
  BOOST_TEST(shell(command).status == 0);
  BOOST_TEST(shell(command + " --sample-weights 1,1,1,1,1,1.4").status == 1);
}

BOOST_AUTO_TEST_CASE(under_captures_a_sample_counts_races) {
  const std::string arguments =
      "simulate classic --players 3 --capture start --precision 0.2 --distribution --seed 1";
  const Json board = json(arguments + " --threads 1")["boards"][0];
  BOOST_CHECK(board["rolls"].is_null() && board["turns"].is_null() && board["finished"] == board["games"]);
  const Json& rounds = board["race"]["rounds"];
  BOOST_CHECK(board["precision_met"] == true &&
              rounds["ci95"]["high"].get<double>() - rounds["mean"].get<double>() <= 0.2);
  BOOST_CHECK(rounds["quantiles"]["p50"] < rounds["mean"] &&
              rounds["pmf"].size() == rounds["histogram"].size());
  BOOST_CHECK(json(arguments + " --threads 3")["boards"][0] == board);
}

BOOST_AUTO_TEST_CASE(details_follow_the_rules_of_the_start_and_count_missed_turns) {
  folder.write("board", "12 1 3\nL 2 8\nC 0 10\nM 5 2\n");
  for (const std::string rules :
       {"--enter-on 6", "--sixes restart", "--sixes forfeit --goal 11 --overshoot bounce"}) {
    const Json board = json("solve board --detail " + rules)["boards"][0];
    BOOST_TEST(close_to(board["by_square"][4]["mean"],
                        json("solve board --start 4 " + rules)["boards"][0]["rolls"]["mean"]));
    double turns = 0;
    for (const Json& square : board["by_square"]) turns += square["visits"].get<double>();
    BOOST_TEST(close_to(turns, board["turns"]["mean"]));
  }
}

BOOST_AUTO_TEST_CASE(play_tells_of_waits_captures_and_missed_turns) {
  folder.write("board", "5 5 0\n");
  BOOST_TEST(contains(out("chutes play board --names Ann,Bo --enter-on 3 --miss 3:2 --again 4 --capture "
                          "start --replay 3,1,3,3,1"),
                      "Ann rolls 3: 0 to 3, and misses 2 turns.\n"
                      "Bo rolls 1: still waits to enter.\n"
                      "Bo rolls 3: 0 to 3, sends Ann back to 0, and misses 2 turns.\n"
                      "Ann rolls 3: 0 to 3, sends Bo back to 0, and misses 2 turns.\n"
                      "Bo rolls 1: still waits to enter.\n"));
}

BOOST_AUTO_TEST_CASE(live_odds_know_captures_and_missed_turns) {
  const Game game(classic_board(), {.miss = {{3, 2}}});
  for (const Capture capture : {Capture::kNone, Capture::kStart}) {
    const Players players{.count = 2, .capture = capture};
    const Lineup lineup(game, players, {});
    const Match start(lineup, Until::kFirst, kDefaultMaxRolls);
    // The odds before a roll are the mean of those after it.
    double mean = 0;
    for (const Outcome outcome : game.outcomes()) {
      Match after = start;
      after.play(outcome);
      mean += odds_of(after).at(0) / 6;
    }
    BOOST_TEST(within(mean, value_of(solve(game, {.players = players}).race).win[0], 1e-6));
  }
}

BOOST_AUTO_TEST_CASE(a_races_report_leads_with_the_race) {
  const std::string text = out("chutes solve classic --players 4 --distribution");
  BOOST_TEST(text.find("90% are won within") < text.find("One piece, alone"));
  BOOST_TEST(contains(out("chutes solve classic --players 4 --format html | grep 'How long a game lasts'"),
                      "Rounds"));
  const std::string loaded =
      out("chutes solve classic --weights 0,0,0,0,1,0 --players 2 --opponent-weights fair");
  BOOST_CHECK(contains(loaded, "with its own die, wins 89.34%") && !contains(loaded, "favoured"));
  folder.write("study.ini", "command = solve\nboards = classic\n[sweep]\nplayers = 2..4\n");
  const std::string sweep = out("chutes run study.ini");
  BOOST_CHECK(contains(sweep, "Mean rounds") && !contains(sweep, "Mean rolls"));
}

BOOST_AUTO_TEST_CASE(a_sampled_lead_is_told_only_if_it_stands_out) {
  BOOST_TEST(contains(out("chutes simulate classic --players 2 --games 100 --seed 1"), "cannot tell"));
  BOOST_TEST(contains(out("chutes simulate classic --players 2 --games 1e6 --seed 1"), "± 0.100 percentage"));
}

BOOST_AUTO_TEST_CASE(rules_that_the_board_defeats_are_pointed_out) {
  BOOST_TEST(contains(shell("chutes solve classic --miss 16").err, "special square 16 never acts"));
  BOOST_TEST(shell("chutes solve classic --miss 6").err == "");
  BOOST_TEST(contains(out("chutes solve classic --goal 80"), "A jump starts on the goal"));
}

BOOST_AUTO_TEST_CASE(special_squares_reach_sweeps_and_pictures) {
  folder.write("board", "12 1 2\nM 5 2\nR 3\n");
  folder.write("study.ini", "command = solve\nboards = board\n[sweep]\nmiss = none | 5,7:3\n");
  const Json runs = json("run study.ini")["runs"];
  BOOST_CHECK(runs[0]["boards"] == json("solve board")["boards"] &&
              runs[1]["boards"] == json("solve board --miss 5,7:3")["boards"]);
  for (const char* mark : {"Goal", "Turns missed", "Roll again", ">−3<"})
    BOOST_TEST(contains(read_file(folder / "results/study/report.html"), mark));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
