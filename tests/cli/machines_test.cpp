// An experiment on two hosts. Each is a network namespace that the test makes, and they are joined only to
// each other.
#include <unistd.h>

#include "cli/broken_runs.h"

namespace chutes::testing {
namespace {

struct TwoHosts : BrokenRuns {
  TwoHosts() {
    is_ready =
        geteuid() == 0 && shell(fmt::format("ip netns add {0} && ip netns add {1} && "
                                            "ip -n {0} link add wire type veth peer name wire netns {1} && "
                                            "ip -n {0} addr add 192.0.2.1/24 dev wire && "
                                            "ip -n {1} addr add 192.0.2.2/24 dev wire && "
                                            "for host in {0} {1}; do for link in lo wire; do "
                                            "ip -n $host link set $link up || exit; done; done && "
                                            "ip netns exec {1} unshare --mount --uts true",
                                            first, second))
                                  .status == 0;
    // In place of ssh. The second host finds the test's folder empty.
    tools.write("log-in",
                fmt::format("#!/bin/bash\nshift\ncd /\nexec ip netns exec {} unshare --mount --uts bash -c "
                            "'mount -t tmpfs empty {} && hostname second && '\"$*\"\n",
                            second, folder.path().string()));
  }
  TwoHosts(const TwoHosts&) = delete;
  TwoHosts& operator=(const TwoHosts&) = delete;
  ~TwoHosts() {  // NOLINT(bugprone-exception-escape): a failure here ends the test, as it should
    run(fmt::format("for host in {} {}; do ip netns pids $host | xargs -r kill -9; ip netns del $host; done",
                    first, second));
  }

  [[nodiscard]] std::string on_both(const std::string& arguments) const {
    return fmt::format(
        "timeout 200 ip netns exec {} env ASAN_OPTIONS=detect_leaks=0 mpirun --allow-run-as-root --bind-to "
        "none "
        "-x ASAN_OPTIONS --mca plm_rsh_agent {} --mca btl self,tcp --mca pml ob1 --mca "
        "odls_base_sigkill_timeout 0 "
        "--host localhost,192.0.2.2 --map-by ppr:1:node $(command -v chutes) run study.ini --threads 1 {}",
        first, tools / "log-in", arguments);
  }

  Scratch tools;
  std::string first = fmt::format("chutes-{}-a", getpid());
  std::string second = fmt::format("chutes-{}-b", getpid());
  bool is_ready = false;
};

BOOST_FIXTURE_TEST_SUITE(machines_test, TwoHosts)

BOOST_AUTO_TEST_CASE(a_host_with_no_files_helps_and_its_death_loses_nothing) {
  if (!needs(is_ready, "root, and leave to make network namespaces")) return;
  if (!needs(CHUTES_HAS_MPI == 1 && shell("command -v mpirun").status == 0, "Open MPI")) return;
  write_study();
  BOOST_TEST(out(fmt::format("chmod +x {0} && {0} second ls {1}", tools / "log-in", folder.path().string()))
                 .empty());
  out("chutes run study.ini --out-dir alone");

  out(on_both("--out-dir both") + " && diff -r alone both");
  const std::string sent =
      out(fmt::format("ip netns exec {} cat /sys/class/net/wire/statistics/tx_bytes", second));
  BOOST_TEST(std::stod(sent) > 50'000, "the second host sent results");

  Process job(on_both("--out-dir killed"), folder.path());
  await_growth(job, "killed", 10'000);
  out(fmt::format("for id in $(ip netns pids {}); do [[ $(</proc/$id/comm) != chutes ]] || kill -9 $id; done",
                  second));
  BOOST_TEST(job.wait().status != 0);
  BOOST_TEST(checkpoint_bytes("killed") >= 10'000);
  out(on_both("--out-dir killed") + " && diff -r alone killed");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
