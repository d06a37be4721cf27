#include <csignal>
#include <thread>

#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(output_test, InFolder)

BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_quietly) {
  for (const std::string command :
       {"generate 10 --count 1e6", "solve classic --faces 3 --dice 1 --table distribution"}) {
    const Ended ended = shell("set -o pipefail; chutes " + command + " | true");
    BOOST_CHECK(ended.status == 0 && ended.err.empty());
  }
}

BOOST_AUTO_TEST_CASE(a_failed_write_leaves_the_earlier_file_whole) {
  folder.write("result", "earlier");
  refuses("ulimit -f 1; chutes solve classic --table distribution --output result", "cannot write result");
  refuses("chutes solve absent --output result", "cannot read absent");
  BOOST_TEST(out("ls -A; cat result") == "result\nearlier");
  refuses("chutes solve classic >/dev/full", "No space left");
  refuses("chutes solve classic --output absent/result", "cannot write absent/result");
}

BOOST_AUTO_TEST_CASE(an_input_is_never_written_over) {
  folder.write("board", "2 2 0\n");
  refuses("chutes solve board --output ./board", "would destroy the input");
  refuses("chutes solve - --output board <board", "would destroy the input");
}

BOOST_AUTO_TEST_CASE(pipes_and_links_are_written_through) {
  const std::string expected = out("chutes solve classic");
  BOOST_TEST(out("mkfifo pipe; cat pipe & chutes solve classic --output pipe && wait && test -p pipe") ==
             expected);
  BOOST_TEST(out("ln -s real link; chutes solve classic --output link && test -L link && cat real") ==
             expected);
  BOOST_TEST(out("chutes solve classic --output /dev/stdout") == expected);
}

BOOST_AUTO_TEST_CASE(an_interruption_has_status_130_and_leaves_nothing) {
  Process process("exec chutes simulate classic --games 1e15 --output result", folder.path());
  while (process.running() && std::filesystem::is_empty(folder.path())) std::this_thread::yield();
  process.signal(SIGINT);
  BOOST_TEST(process.wait().status == 130);
  BOOST_TEST(std::filesystem::is_empty(folder.path()));
}

BOOST_AUTO_TEST_CASE(long_work_shows_its_progress_on_a_terminal) {
  const Process process("TERM=xterm exec script -qfc 'exec chutes simulate classic --games 1e15' screen",
                        folder.path());
  while (process.running() && shell("grep -q 'games, .*/s, .* left' screen").status != 0) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  BOOST_TEST(process.running());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
