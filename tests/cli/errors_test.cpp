#include "chutes/board_file.h"
#include "cli/program.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(errors_test, InFolder)

using Cases = std::initializer_list<std::pair<std::string, std::string>>;

/// AddressSanitizer reserves far more address space than any cap allows.
std::string memory_cap() {
  return run("ulimit -v 2097152; chutes --version").status == 0 ? "ulimit -v 2097152; " : "";
}

BOOST_AUTO_TEST_CASE(slips_get_a_suggestion) {
  for (const auto& [arguments, cause] : Cases{
           {"slove classic", "did you mean 'solve'?"},
           {"solve classic --overshot win", "did you mean '--overshoot'?"},
           {"solve classic --overshoot bonce", "did you mean 'bounce'?"},
           {"solve classic -dice 2", "did you mean '--dice'?"},
           {"solve clasic", "did you mean 'classic'?"},
           {"solve classic --games 5", "does not apply to solve"},
           {"simulate classic --games --seed 1", "--games needs a value"},
           {"simulate classic --games -1", "too small"},
           {"simulate classic --precision nan", "not a number"},
           {"generate 5 6", "one too many"},
           {"solve classic --dice 1 --dice 2", "given twice"},
           {"solve classic --faces 4 --weights 1,1", "contradicts"},
           {"solve classic --players 2 --seat 3", "no --seat 3"},
           {"simulate classic --engine cohort --players 2", "one player"},
           {"optimize classic --opponent-weights same", "does not apply to optimize"},
           {"optimize classic --max-weight 0.1", "no die can meet"},
           {"play classic --replay 3,7", "cannot show"},
           {"play --size 5 --only 2", "contradicts a random board"},
           {"solve classic --enter-on 7", "--enter-on 7 is not a roll"},
           {"solve classic --entry move", "--entry needs --enter-on"},
           {"solve classic --miss 5 --again 5", "both --miss and --again"},
           {"solve classic --again 100", "--again 100 is the goal"},
           {"solve classic --miss 101", "--miss 101 is not on the board"},
           {"solve classic --enter-on 1-3", "between commas, as in 1,6"},
           {"solve classic --miss 10-12", "as in 15,55:2"},
           {"solve classic --miss 1,000", "commas separate the items"},
           {"solve classic --goal 101", "--goal 101 is past the last square"},
           {"solve classic --goal 90 --overshoot win", "--overshoot win needs --goal"},
           {"solve classic --goal 9 --start 9", "--start 9 is the --goal"},
           {"solve classic --starts 0,100", "--starts 100 is not below"},
           {"solve classic --starts 0,1 --start 0", "does not go with --start"},
           {"solve classic --starts 0,1 --players 3", "contradicts the 2 squares of --starts"},
           {"duel classic --capture start", "--capture does not apply to duel"},
           {"compare classic --players 5 --capture start --games 1e15", "use simulate"},
           {"solve classic --players 5 --leads", "use simulate"},
           {"generate 2", "cannot fit"},
           {"solve absent.txt", "cannot read absent.txt"},
       }) {
    refuses("chutes " + arguments, cause);
  }
}

BOOST_AUTO_TEST_CASE(every_limit_is_named_under_a_memory_cap) {
  folder.write("large", "2000 2000 0\n");
  folder.write("too-large", "2001 2000 0\n");
  folder.write("sweep.ini", "command=solve\nboards=classic\n[sweep]\nseed=1..1001\nfaces=1..1000\n");
  for (const std::string cap = memory_cap();
       const auto& [script, cause] : Cases{
           {"chutes solve too-large", "4,000,000 squares"},
           {"chutes generate 2001", "limit of 4,000,000"},
           {"chutes generate 4000000x4000000", "limit of 4,000,000"},
           {"chutes solve large --fraction", "1,000 squares"},
           {"chutes solve classic --faces 1001", "limit of 1,000"},
           {"chutes optimize classic --faces 21", "20 faces"},
           {"chutes solve classic --dice 11", "limit of 10"},
           {"chutes solve classic --players 101", "limit of 100"},
           {"chutes simulate classic --games 1.1e15", "limit of 1e15"},
           {"chutes solve large --faces 1000 --dice 10", "--max-memory"},
           {"chutes simulate large --max-memory 1M", "--max-memory"},
           {"chutes solve classic --only 1-1e18", "ends at board 1"},
           {"chutes solve /dev/zero", "binary data"},
           {"chutes run /dev/zero", "binary data"},
           {"tr '\\0' 1 </dev/zero | chutes solve -", "line 1: the line is longer than the limit of 1 MiB"},
           {"yes 1 2 | chutes solve -", "limit of 256 MiB"},
           {"chutes run sweep.ini", "1,000,000 runs"},
       }) {
    refuses(cap + script, cause);
  }
}

BOOST_AUTO_TEST_CASE(hard_boards_get_an_honest_answer_from_every_command) {
  const std::string rules = " hard --start 1 --faces 2 --max-rolls 500";
  for (const int walls : {99, 1100}) {
    folder.write("hard", to_standard_form(hard_board(walls)));
    const Json solved = json("solve" + rules + " --distribution --players 2");
    const Json& mean = solved["boards"][0]["rolls"]["mean"];
    BOOST_CHECK(walls == 99 ? close_to(mean, std::ldexp(1, 100))
                            : contains(solved["warnings"].dump(), "past 1e308"));
    BOOST_TEST(contains(solved["warnings"].dump(), "unresolved"));
    for (const char* command : {"simulate", "compare"}) {
      BOOST_TEST(contains(json(command + rules + " --games 100")["warnings"].dump(), "cut at the cap"));
    }
    BOOST_CHECK(json("play" + rules)["ended"] == "cut");
    const Json best =
        json("optimize" + rules + " --objective rolls --games 10 --proof-budget 20")["boards"][0];
    BOOST_CHECK(best["value"] == walls);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
