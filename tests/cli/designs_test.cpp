// design, as a user meets it.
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
    BOOST_TEST(close_to(Figure(name, players).read(game, solution).got, std::stod(cell)), name);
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
  refuses("chutes design 8 --minimize race.edge", "--players 2");
  refuses("chutes design 8 --at-most rolls.mean=20 --at-least rolls.mean=21", "contradicts");
  refuses("chutes design 8 --minimize rolls.sd --maximize rolls.mean", "only one");
  refuses("chutes design --from classic --keep 2 --target rolls.mean=30", "no jump starts on square 2");
  refuses("chutes design 8 --from classic --target rolls.mean=30", "contradicts");
  refuses("chutes design 10 --players 5 --capture start --minimize race.edge", "simulate");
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
