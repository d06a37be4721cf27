// Limits hold, and work that cannot get anywhere is not waited for.
#include <set>

#include "chutes/simulate.h"
#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(limits_test, InFolder)

/// AddressSanitizer takes far more memory than the program does.
bool memory_can_be_measured() { return run("ulimit -v 2097152; chutes --version").status == 0; }

BOOST_AUTO_TEST_CASE(work_stays_within_max_memory_or_is_refused) {
  if (!needs(memory_can_be_measured(), "a build without sanitizers")) return;
  out("echo 10 10 0 >plain; chutes generate 30 --seed 1 >30; chutes generate 1000 --snakes 2 --ladders 2 "
      "--seed 1 >1000");
  out("cat 1000 1000 >twice; chutes generate 10 --count 30000 --seed 1 >many");
  folder.write("many.ini", "command = solve\nboards = many\n[sweep]\nstart = 0..30\n");
  folder.write("twice.ini", "command = solve\nboards = twice\n");
  struct Case {
    std::string arguments;
    int refused_at;  // MiB
    int answered_at;
  };
  for (const auto& [arguments, refused_at, answered_at] : std::vector<Case>{
           {"solve plain --distribution --weights 1e-9,0,0,0,0,1 --format json", 64, 100},
           {"simulate plain --distribution --weights 1e-5,0,0,0,0,1 --games 200 --seed 1 --format json", 40,
            120},
           {"solve 1000 --detail --format json", 170, 400},
           {"solve twice --format csv", 170, 320},
           {"run twice.ini", 170, 320},
           {"solve many --format json", 32, 60},
           {"generate 2000 --snakes 500000 --ladders 500000", 20, 300},
           {"play --size 2000 --replay 1", 20, 240},
           {"simulate classic --players 100 --games 1e5", 32, 40},
           {"solve 30 --fraction --faces 100 --dice 10", 32, 48}}) {
    const auto command = [&](int mebibytes) {
      return fmt::format("exec chutes {} --threads 4 --max-memory {}M >/dev/null", arguments, mebibytes);
    };
    BOOST_TEST_INFO_SCOPE(arguments);
    const Ended refused = shell(command(refused_at));
    BOOST_TEST((refused.status == 2 && contains(refused.err, "--max-memory")), refused.err);
    BOOST_TEST(refused.mebibytes <= refused_at);
    const Ended answered = shell(command(answered_at));
    BOOST_TEST(answered.status == 0, answered.err);
    BOOST_TEST(answered.mebibytes <= answered_at);
  }
  refuses("chutes run many.ini --max-memory 64M", "--max-memory");
  refuses("chutes solve 30 --fraction --faces 100 --dice 10 --overshoot win --max-memory 24M",
          "--max-memory");
}

BOOST_AUTO_TEST_CASE(pictures_stay_within_max_memory_or_are_left_out) {
  if (!needs(memory_can_be_measured(), "a build without sanitizers")) return;
  out("chutes generate 50 --snakes 100 --ladders 100 --count 12 --seed 1 >crowded");
  out("echo 1 2500 100 >thin; for n in {1..100}; do echo C $n $((2400 - n)); done >>thin");
  struct Case {
    std::string arguments;
    int mebibytes;
    std::string outcome;
  };
  for (const auto& [arguments, mebibytes, outcome] :
       std::vector<Case>{{"show crowded --format html", 48, "<figcaption>Board 12"},
                         {"solve crowded --top 12 --format html", 48, "<figcaption>Board 12"},
                         {"show crowded --figures figures", 48, "12 figures"},
                         {"show crowded --format html", 20, "needs a larger --max-memory"},
                         {"show thin --format html", 200, "needs a larger --max-memory"},
                         {"show crowded --only 1 --format pdf", 64, "past the limit"},
                         {"show crowded --only 1 --format pdf", 96, "%PDF"}}) {
    BOOST_TEST_INFO_SCOPE(arguments);
    const Ended ended = shell(fmt::format("exec chutes {} --max-memory {}M &>written", arguments, mebibytes));
    BOOST_TEST(ended.mebibytes <= mebibytes);
    out(fmt::format("grep -qaF '{}' written", outcome));
  }
}

BOOST_AUTO_TEST_CASE(threads_never_decide_what_is_drawn) {
  const std::string command =
      "chutes simulate two --games 100 --seed 1 --faces 100 --format html --max-memory 24M --threads ";
  out("chutes generate 50 --count 2 --seed 1 >two");
  BOOST_CHECK(contains(out(command + "1"), "The board,") && out(command + "1") == out(command + "2"));
}

BOOST_AUTO_TEST_CASE(the_format_never_decides_a_refusal) {
  out("chutes generate 10 --count 5 --seed 1 >five");
  std::set<int> seen;
  for (const char* arguments : {"simulate classic --faces 100 --games 10", "solve classic", "solve five"}) {
    for (const char* limit : {"1K", "30K", "36K", "100K", "1M"}) {
      std::set<int> statuses;
      for (const char* format : {"text", "json", "csv", "html"}) {
        statuses.insert(
            shell(fmt::format("chutes {} --seed 1 --max-memory {} --format {}", arguments, limit, format))
                .status);
      }
      BOOST_TEST(statuses.size() == 1, arguments << " within " << limit);
      seen.merge(statuses);
    }
  }
  BOOST_CHECK(seen == (std::set{0, 2}));
}

BOOST_AUTO_TEST_CASE(the_systems_limits_give_a_message_and_no_abort) {
  if (!needs(memory_can_be_measured(), "a build without sanitizers")) return;
  out("chutes generate 1000 --seed 1 >1000");
  for (const char* arguments :
       {"simulate classic --games 1e8 --threads 64", "optimize classic --threads 64"}) {
    const Ended ended = shell(fmt::format("ulimit -v 200000; chutes {} --output result", arguments));
    BOOST_TEST((ended.status == 0 || (ended.status == 2 && contains(ended.err, "chutes: error: "))),
               ended.err);
  }
  refuses("ulimit -v 80000; chutes solve 1000 --threads 1", "out of memory");
}

BOOST_AUTO_TEST_CASE(a_precision_that_no_game_can_help_ends_at_the_first_look) {
  for (const char* flags : {"--max-rolls 6", "--max-rolls 6 --engine cohort",
                            "--players 2 --weights 0,0,0,0,0,1 --opponent-weights fair"}) {
    const Json board = json(fmt::format("simulate classic --precision 0.1 {}", flags))["boards"][0];
    BOOST_CHECK(board["finished"] == 0 && board["games"] <= 65'536 && board["precision_met"] == false);
  }
}

BOOST_AUTO_TEST_CASE(thousands_of_rolls_on_a_large_board_need_no_step_for_each) {
  std::uint64_t states = 0;
  const Game game(Board(1'000'000, {}), {.dice = 10, .die = Die::fair(1000)},
                  {.on_progress = [&](const Progress&) { return ++states > 0; }});
  BOOST_CHECK(game.shortest().size() == 100 && game.traps().size() == 9 && states > 0);
}

BOOST_AUTO_TEST_CASE(a_cohort_counts_towards_its_last_game) {
  std::vector<double> totals;
  const auto keep = [&](const Progress& progress) {
    if (progress.unit == "rolls") totals.push_back(progress.total);
    return true;
  };
  const Sample sample = simulate(Game(classic_board()), {.games = 1'000'000'000, .engine = Engine::kCohort},
                                 {.on_progress = keep});
  const auto longest = static_cast<double>(value_of(sample.rolls.max));
  BOOST_REQUIRE(totals.size() > 10);
  for (const double total : totals)
    BOOST_TEST((total > longest / 2 && total < longest * 2), total << " against " << longest);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
