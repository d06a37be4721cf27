// optimize and duel, as a user meets them.
#include <csignal>

#include "cli/broken_runs.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(cheats_test, BrokenRuns)

/// A proof that would take hours.
constexpr const char* kEndless = "--faces 16 --min-weight 0.05 --tolerance 1e-9 --proof-budget 1e12";

BOOST_AUTO_TEST_CASE(ctrl_c_in_a_proof_prints_the_die_and_the_bound_so_far) {
  out("chutes generate 6 --count 3 --seed 1 >boards");
  for (const std::string command : {"optimize", "duel"}) {
    BOOST_TEST_INFO_SCOPE(command);
    // The progress line, which needs a terminal, tells when the proof has begun.
    const Process process(
        fmt::format("(until grep -qs gap screen; do sleep 0.05; done; printf '\\3'; sleep 100) | "
                    "(script -qefc 'exec chutes {} boards {} --format json --output result' screen; "
                    "echo $? >status)",
                    command, kEndless),
        folder.path());
    BOOST_TEST(out("until [[ -s status ]]; do sleep 0.05; done; cat status") == "130\n");
    const Json result = Json::parse(read_file(folder / "result"));
    const Json& board = result["boards"].at(0);
    BOOST_TEST(contains(result["warnings"].dump(), "nterrupted"));
    BOOST_CHECK(board["proven"] == false && board["sampled"].is_null());
    BOOST_CHECK(board[command == "duel" ? "high" : "bound"] > board["value"]);
    out("rm screen status");
  }
}

BOOST_AUTO_TEST_CASE(a_certain_win_and_a_proof_without_regions_are_told_in_plain_words) {
  folder.write("one", "1 2 0\n");
  const std::string text = out("chutes optimize one --games 10 | tr '\\n' ' '");
  BOOST_TEST(contains(text, "wins every race"));
  BOOST_TEST(!contains(text, "0 regions"));
}

BOOST_AUTO_TEST_CASE(under_captures_the_mean_rolls_are_said_to_be_those_of_a_piece_alone) {
  const std::string rolls = "optimize classic --objective rolls --proof-budget 0 --games 100";
  BOOST_TEST(
      contains(out("chutes " + rolls + " --capture swap | tr '\\n' ' '"), "a piece alone on the board"));
  BOOST_CHECK(json(rolls + " --capture swap")["boards"][0]["value"] == json(rolls)["boards"][0]["value"]);
}

BOOST_AUTO_TEST_CASE(a_sampled_search_says_that_it_is_an_estimate_and_resumes_to_the_same_bytes) {
  out("chutes generate 5 --seed 1 >board");
  folder.write("five.ini",
               "command=optimize\nboards=board\nfaces=3\nplayers=5\ncapture=start\ngames=1e3\nseed=2\n");
  out("chutes run five.ini --out-dir unbroken");
  BOOST_TEST(stop_after(400, SIGKILL, "chutes run five.ini --threads 1", "broken") == 128 + SIGKILL);
  out("chutes run five.ini --out-dir broken --threads 3 && diff -r unbroken broken");
  BOOST_TEST(contains(read_file(folder / "broken/report.html"), "an estimate, and is not proven"));
  const Json board = Json::parse(read_file(folder / "broken/results.json"))["runs"][0]["boards"][0];
  BOOST_CHECK(board["value_se"] > 0 && board["bound"].is_null() && board["proven"] == false);
}

BOOST_AUTO_TEST_CASE(the_page_shows_the_route_of_the_best_die) {
  const std::string page = out("chutes optimize classic --objective rolls --games 10 --format html");
  BOOST_TEST(contains(page, "likeliest route"));
}

BOOST_AUTO_TEST_CASE(a_duel_in_an_experiment_resumes_to_the_same_bytes) {
  out("chutes generate 6 --count 6 --seed 1 >boards");
  folder.write("duel.ini",
               "command=duel\nboards=boards\nfaces=4\ngames=1e3\nseed=2\n[sweep]\nmin-weight=0|0.1\n");
  out("chutes run duel.ini --out-dir unbroken");
  BOOST_TEST(stop_after(1000, SIGKILL, "chutes run duel.ini --threads 1", "broken") == 128 + SIGKILL);
  out("chutes run duel.ini --out-dir broken && diff -r unbroken broken");
  const Json stored = Json::parse(read_file(folder / "broken/results.json"))["runs"][1]["boards"];
  BOOST_CHECK(stored == json("duel boards --faces 4 --games 1e3 --seed 2 --min-weight 0.1")["boards"]);
}

BOOST_AUTO_TEST_CASE(a_duel_without_a_proof_has_no_bounds) {
  const Json board = json("duel classic --faces 3 --proof-budget 0 --games 10")["boards"][0];
  BOOST_CHECK(board["low"].is_null() && board["high"].is_null() && board["proven"] == false);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
