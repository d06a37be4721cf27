// design, as a user meets it.
#include <fmt/ranges.h>

#include <csignal>
#include <sstream>

#include "cli/broken_runs.h"
#include "optimize/design/figures.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(designs_test, BrokenRuns)

BOOST_AUTO_TEST_CASE(the_text_is_a_board_file_whose_figures_are_those_reported) {
  const std::string rules = " --players 2 --sixes again --goal 34 --overshoot bounce";
  const std::string command =
      "design 6 --miss 9 --seed 1 --target race.rounds.mean=9 --tolerance 0.01" + rules;
  out("chutes " + command + " --output board");
  BOOST_TEST(contains(read_file(folder / "board"), "race.rounds.mean"));
  const Json designed = json(command)["boards"][0];
  const Json solved = json("solve board --strict" + rules)["boards"][0];
  BOOST_CHECK(designed["jumps"] == json("show board")["boards"][0]["jumps"]);
  BOOST_CHECK(designed["exact"]["race"] == solved["race"]);
  BOOST_CHECK(designed["targets"][0]["got"] == solved["race"]["rounds"]["mean"]);
}

BOOST_AUTO_TEST_CASE(every_numeric_column_of_solve_can_be_aimed_at_and_reads_the_same) {
  folder.write("board", "4 4 2\nL 3 9\nS 14 5\n");
  const std::string table =
      out("chutes solve board --players 2 --capture start --leads --distribution "
          "--format csv | tr -d '\\r'");
  const Players players{.count = 2, .capture = Capture::kStart};
  const Game game(Board(16, {{3, 9}, {14, 5}}));
  const Solution solution = solve(game, {.distribution = true, .players = players, .leads = true});
  std::istringstream names(table.substr(0, table.find('\n')));
  std::istringstream cells(table.substr(table.find('\n') + 1));
  int checked = 0;
  for (std::string name, cell; std::getline(names, name, ',') && std::getline(cells, cell, ',');) {
    if (name == "index" || name == "squares" || name == "status" || name == "shortest") continue;
    BOOST_TEST(close_to(Figure(name, players).read({game, solution}).got, std::stod(cell)), name);
    ++checked;
  }
  BOOST_TEST(checked > 50);
}

BOOST_AUTO_TEST_CASE(a_miss_is_named_and_measured_in_every_format_and_exits_with_1) {
  for (const std::string format : {"text", "html", "json"}) {
    const Ended ended = shell("chutes design 6 --at-most rolls.mean=0.5 --budget 50 --format " + format);
    BOOST_TEST(ended.status == 1);
    BOOST_CHECK(contains(ended.out, "rolls.mean") && contains(ended.err, "rolls.mean"));
  }
  BOOST_TEST(out("chutes design 6 --at-most rolls.mean=50 --format svg").starts_with("<"));
}

BOOST_AUTO_TEST_CASE(bad_aims_are_refused_with_their_cause) {
  refuses("chutes design 8", "--target rolls.mean=30");
  refuses("chutes design 8 --target rolls.maen=3", "rolls.mean");
  refuses("chutes design 8 --target edge=0", "race.edge");
  refuses("chutes design 8 --target rolls.mean", "=");
  refuses("chutes design 8 --minimize race.edge", "must be 2 or more");
  refuses("chutes design 8 --at-most rolls.mean=20 --at-least rolls.mean=21", "contradicts");
  refuses("chutes design 8 --minimize rolls.sd --maximize rolls.mean", "only one");
  refuses("chutes design --from classic --keep 2 --target rolls.mean=30", "no jump starts on square 2");
  refuses("chutes design 8 --from classic --target rolls.mean=30", "contradicts");
  refuses("chutes design 10 --players 5 --capture start --target race.edge=0.01 --tolerance 1e-4",
          "--tolerance below");
  refuses("chutes design 8 --for-players 2,3 --at-least race.win.3=0.3", "seats and places run from 1 to 2");
  refuses("chutes design 8 --for-players 2,3 --players 4 --minimize race.edge", "contradicts");
  refuses("chutes design 8 --for-players 2,2 --minimize race.edge", "twice");
  refuses("chutes design 8x --minimize rolls.sd", "8x6");
}

BOOST_AUTO_TEST_CASE(an_aim_that_no_board_can_meet_is_refused_before_any_search) {
  for (const char* aim :
       {"--target rolls.mean=0.5", "--at-most min_rolls=0", "--at-least min_rolls=100",
        "--target rolls.quantiles.p90=20.5", "--at-least race.win.1=50", "--at-most finish_probability=0.9"})
    refuses(fmt::format("chutes design 8 --players 2 {}", aim), "no board can meet");
  refuses("chutes design 8 --players 2 --at-least race.win.1=0.6,race.win.2=0.6", "more than 1");
  refuses("chutes design 8 --at-least min_rolls=9 --at-most rolls.mean=8", "contradicts");
  refuses("chutes design 8 --at-least rolls.quantiles.p50=20 --at-most rolls.quantiles.p90=19",
          "contradicts");
}

BOOST_AUTO_TEST_CASE(a_board_has_any_shape_and_a_square_is_the_same_however_it_is_written) {
  BOOST_TEST(contains(out("chutes generate 8x5 --seed 1"), "\n8 5 12\n"));
  BOOST_TEST(out("chutes generate 7X7 --seed 1") == out("chutes generate 7 --seed 1"));
  BOOST_TEST(contains(out("chutes design 4x9 --at-most rolls.mean=30 --budget 50"), "\n4 9 12\n"));
  BOOST_CHECK(json("play --size 8x5 --seed 1")["board"] == json("generate 8x5 --seed 1")["boards"][0]);
}

BOOST_AUTO_TEST_CASE(every_aim_holds_for_each_number_of_players) {
  const std::string command =
      "design 8x6 --for-players 3,2,4 --at-least race.rounds.mean=8 --at-most race.rounds.mean=11 --seed 1 "
      "--budget 300";
  out("chutes " + command + " --output board");
  const Json targets = json(command)["boards"][0]["targets"];
  BOOST_TEST(targets.size() == 6U);
  for (const Json& target : targets) {
    const double rounds =
        json("solve board --players " + target["players"].dump())["boards"][0]["race"]["rounds"]["mean"];
    BOOST_CHECK(rounds >= 8 && rounds <= 11 && close_to(target["got"], rounds));
  }
  BOOST_CHECK(json("solve board")["settings"]["players"] == 3);
}

BOOST_AUTO_TEST_CASE(the_changes_lead_from_the_first_board_to_the_design_in_every_format) {
  const std::string command = "design --from classic --target rolls.mean=47 --tolerance 0.01 --seed 1";
  const Json design = json(command)["boards"][0];
  const Json& changes = design["changes"];
  BOOST_REQUIRE(changes["removed"].size() == 1 && changes["added"].size() == 1);
  const int from = changes["added"][0]["from"];
  const int to = changes["added"][0]["to"];
  const std::string edits =
      fmt::format("--remove {} --add {}:{}", changes["removed"][0]["from"].dump(), from, to);
  BOOST_CHECK(json("show classic " + edits)["boards"][0]["jumps"] == design["jumps"]);
  BOOST_TEST(contains(out("chutes " + command), fmt::format(" {} to {}.", from, to)));
  BOOST_TEST(contains(out("chutes " + command + " --format html"), "New jumps glow"));
}

BOOST_AUTO_TEST_CASE(an_edge_out_of_reach_leaves_a_sensible_game_and_suggests_starts) {
  const std::string command =
      "chutes design 8 --players 3 --target race.rounds.mean=10 --at-most race.edge=0.002 --tolerance 0.02 "
      "--seed 1 --budget 1500";
  BOOST_TEST(shell(command + " --output board").status == 1);
  BOOST_TEST(contains(out("tr -d '#\\n' <board"), "most in the way is race.edge"));
  const Json design = Json::parse(shell(command + " --format json").out)["boards"][0];
  BOOST_CHECK(design["targets"][0]["met"] && !design["targets"][1]["met"]);
  const Json& even = design["even_starts"][0];
  const std::string starts =
      fmt::format("--starts {}", fmt::join(even["starts"].get<std::vector<int>>(), ","));
  const double edge = json("solve board " + starts)["boards"][0]["race"]["edge"];
  BOOST_CHECK(close_to(even["edge"], edge) && 2 * edge < design["targets"][1]["got"]);
  BOOST_TEST(contains(read_file(folder / "board"), starts));
}

BOOST_AUTO_TEST_CASE(ctrl_c_prints_the_best_board_so_far) {
  const Process process(
      "(until grep -qs steps screen; do sleep 0.05; done; printf '\\3'; sleep 100) | "
      "(script -qefc 'exec chutes design 130 --minimize rolls.sd --budget 1e15 --output best' screen; "
      "echo $? >status)",
      folder.path());
  BOOST_TEST(out("until [[ -s status ]]; do sleep 0.05; done; cat status") == "130\n");
  BOOST_CHECK(json("solve best")["boards"][0]["status"] == "certain");
}

BOOST_AUTO_TEST_CASE(a_design_in_an_experiment_resumes_to_the_same_bytes) {
  folder.write("design.ini",
               "command=design\nsize=6\nminimize=rolls.sd\nbudget=8000\nseed=2\n"
               "[sweep]\nat-least=rolls.mean=12 | rolls.mean=20 | rolls.mean=30\n");
  out("chutes run design.ini --out-dir unbroken");
  BOOST_TEST(stop_after(300, SIGKILL, "chutes run design.ini --threads 1", "broken") == 128 + SIGKILL);
  out("chutes run design.ini --out-dir broken && diff -r unbroken broken");
  out("chutes run unbroken/config.ini --out-dir again && cmp unbroken/results.json again/results.json");
  const Json stored = Json::parse(read_file(folder / "broken/results.json"))["runs"][1]["boards"];
  BOOST_CHECK(stored ==
              json("design 6 --minimize rolls.sd --budget 8000 --seed 2 --at-least rolls.mean=20")["boards"]);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
