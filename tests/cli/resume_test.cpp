#include <csignal>

#include "chutes/chutes.h"
#include "cli/broken_runs.h"
#include "sim/tally.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(resume_test, BrokenRuns)

BOOST_AUTO_TEST_CASE(a_run_killed_again_and_again_gives_the_same_bytes) {
  write_study();
  out("chutes run study.ini --out-dir unbroken");
  for (const auto& [bytes, signal] :
       {std::pair{1, SIGKILL}, {3000, SIGINT}, {10'000, SIGKILL}, {20'000, SIGKILL}}) {
    BOOST_TEST(stop_after(bytes, signal, "chutes run study.ini", "broken") == 128 + signal);
  }
  out("truncate -s -5 broken/checkpoint-*");
  BOOST_TEST(contains(shell("chutes run study.ini --out-dir broken --threads 3").err, "resuming"));
  out("diff -r unbroken broken");
}

BOOST_AUTO_TEST_CASE(one_long_board_is_saved_as_it_goes) {
  folder.write("long.ini", "command=simulate\nboards=classic\ngames=1e15\nseed=1\n");
  BOOST_TEST(stop_after(1000, SIGKILL, "chutes run long.ini", "long") == 128 + SIGKILL);
  BOOST_TEST(contains(out("grep -ao 'state of games [ -~]*' long/checkpoint-*"), ": games"));
}

/// Runs `work` slowly enough to save, stops it after the stage named has saved, and then resumes it.
template <class Work>
void check_resumes_within(const std::string& stage, Work work) {
  BOOST_TEST_INFO_SCOPE(stage);
  std::map<std::string, std::string> saved;
  const auto dawdle = [&](const Progress&) {
    std::this_thread::sleep_for(std::chrono::milliseconds(saved.contains(stage) ? 0 : 410));
    return !saved.contains(stage);
  };
  const auto save = [&](const std::string& name, const std::string& state) { saved[name] = state; };
  BOOST_CHECK_THROW(work({.on_progress = dawdle, .save = save}), Cancelled);
  bool loaded = false;
  const auto load = [&](const std::string& name) {
    loaded |= name == stage && !saved[name].empty();
    return saved[name];
  };
  BOOST_CHECK(work({.load = load}) == work({}) && loaded);
}

BOOST_AUTO_TEST_CASE(each_long_loop_resumes_from_its_saved_state) {
  const Game game(classic_board());
  check_resumes_within(
      "games", [&](const Control& control) { return play_games(game, {.precision = 0.02}, 0, control); });
  check_resumes_within("cohort 0", [&](const Control& control) {
    return play_games(game, {.engine = Engine::kCohort}, 0, control);
  });
  check_resumes_within("distribution rolls", [](const Control& control) {
    return value_of(solve(Game(hard_board(50), coin_of_two()), {.distribution = true, .max_rolls = 60'000},
                          control)
                        .rolls.distribution)
        .pmf;
  });
  check_resumes_within("joint race", [&](const Control& control) {
    return value_of(solve(game, {.players = {.count = 2, .capture = Capture::kStart}}, control).race).places;
  });
  check_resumes_within("games", [&](const Control& control) {
    return play_games(game, {.precision = 0.1, .players = {.count = 2, .capture = Capture::kStart}}, 0,
                      control);
  });
  check_resumes_within("search", [](const Control& control) {
    return value_of(optimize(Game(random_board(4, 4, 4, 1), {.die = Die::fair(8)}),
                             {.objective = Objective::kRolls, .proof_budget = 0}, control)
                        .best)
        .weights;
  });
  check_resumes_within("proof", [&](const Control& control) {
    return optimize(
               game,
               {.objective = Objective::kRolls, .min_weight = 0.16, .tolerance = 1e-9, .proof_budget = 80},
               control)
        .bound;
  });
}

BOOST_AUTO_TEST_CASE(a_full_disk_loses_nothing) {
  write_study();
  out("chutes run study.ini --games 10 --out-dir full && cp -r full earlier");
  out("chutes run study.ini --games 1e3 --out-dir unbroken");
  refuses("ulimit -f 8; chutes run study.ini --games 1e3 --out-dir full", "cannot write");
  out("diff -r -x 'checkpoint-*' earlier full");
  out("chutes run study.ini --games 1e3 --out-dir full && diff -r unbroken full");
}

BOOST_AUTO_TEST_CASE(work_for_other_settings_or_boards_is_never_mixed_in) {
  write_study();
  for (const std::string change : {"sed -i s/seed=5/seed=6/ study.ini", "echo 2 2 0 >>boards"}) {
    BOOST_TEST(stop_after(3000, SIGKILL, "chutes run study.ini", "mixed") == 128 + SIGKILL);
    out(change);
    BOOST_TEST(
        contains(shell("chutes run study.ini --out-dir mixed").err, "is from other settings or boards"));
    out("chutes run study.ini --out-dir fresh && diff -r -x 'checkpoint-*' fresh mixed && rm -r mixed");
  }
}

BOOST_AUTO_TEST_CASE(two_runs_cannot_share_a_folder) {
  folder.write("long.ini", "command=simulate\nboards=classic\ngames=1e15\nthreads=1\n");
  const Process first("exec chutes run long.ini --out-dir shared", folder.path());
  await_growth(first, "shared", 1);
  refuses("chutes run long.ini --games 10 --out-dir shared", "another run is writing shared");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
