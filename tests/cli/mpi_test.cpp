#include <unistd.h>

#include <csignal>

#include "cli/broken_runs.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(mpi_test, BrokenRuns)

BOOST_AUTO_TEST_CASE(three_ranks_give_the_bytes_of_one_process_even_when_killed) {
  if (!needs(CHUTES_HAS_MPI == 1 && shell("command -v mpirun").status == 0, "Open MPI")) return;
  // The ranks talk through shared memory alone. Open MPI leaves memory for the system to free.
  const std::string ranks = fmt::format(
      "env ASAN_OPTIONS=detect_leaks=0 mpirun {} --oversubscribe --bind-to none --mca btl self,vader "
      "--mca odls_base_sigkill_timeout 0 -n 3 chutes run study.ini",
      geteuid() == 0 ? "--allow-run-as-root" : "");
  write_study();
  const std::string printed = out("chutes run study.ini --out-dir alone --format csv");
  BOOST_TEST(out(ranks + " --out-dir ranks --format csv") == printed);
  out("diff -r alone ranks");

  BOOST_CHECK(!contains(out("TERM=xterm " + ranks + " --games 10 --out-dir text"), "\x1B"));

  BOOST_TEST(stop_after(10'000, SIGTERM, ranks, "killed") != 0);
  BOOST_TEST(checkpoint_bytes("killed") >= 10'000);
  out(ranks + " --out-dir killed && diff -r alone killed");

  const Ended bad = shell(ranks + " --faces 0");
  BOOST_TEST(bad.status == 2);
  BOOST_TEST(contains(bad.err, "--faces: '0' is too small"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
