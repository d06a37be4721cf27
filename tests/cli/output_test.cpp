#include <csignal>
#include <thread>

#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(output_test, InFolder)

BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_quietly) {
  for (const std::string command :
       {"generate 10 --count 1e6", "solve classic --faces 3 --dice 1 --table distribution"}) {
    const Ended ended = shell("chutes " + command + " | true");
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

/// Starts a script whose command writes its process id to `id`, and waits until that has opened its output.
void await_output(const InFolder& place, const Process& process) {
  while (process.running() &&
         place.shell("ls -l /proc/$(cat id)/fd | grep -E '/#|chutes-partial'").status != 0) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

constexpr const char* kEndless =
    "sh -c 'echo $$ >id; exec chutes simulate classic --games 1e15 --threads 1 --output result'";

BOOST_AUTO_TEST_CASE(a_signal_ends_the_program_and_leaves_nothing) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
    Process process(fmt::format("exec {}", kEndless), folder.path());
    await_output(*this, process);
    process.signal(signal);
    BOOST_TEST(process.wait().status == 128 + signal);
    BOOST_TEST(out("ls -A; rm id") == "id\n");
  }
}

BOOST_AUTO_TEST_CASE(an_interruption_ends_a_shells_loop) {
  Process process(fmt::format("for pass in 1 2; do {}; echo went on; exit; done", kEndless), folder.path());
  await_output(*this, process);
  process.signal(SIGINT);
  BOOST_TEST(process.wait().out == "");
}

BOOST_AUTO_TEST_CASE(an_ignored_interruption_stays_ignored) {
  Process process(fmt::format("trap '' INT HUP; exec {}", kEndless), folder.path());
  await_output(*this, process);
  for (const int signal : {SIGHUP, SIGINT, SIGTERM}) process.signal(signal);
  BOOST_TEST(process.wait().status == 128 + SIGTERM);
}

BOOST_AUTO_TEST_CASE(a_result_that_cannot_take_its_place_is_kept) {
  out("mkdir kept");
  Process process("TMPDIR=kept exec sh -c 'echo $$ >id; exec chutes generate 10 --count 3e4 --output result'",
                  folder.path());
  await_output(*this, process);
  process.signal(SIGSTOP);
  out("mkdir result");
  process.signal(SIGCONT);
  const Ended ended = process.wait();
  BOOST_CHECK(ended.status == 2 && contains(ended.err, "the result is kept in kept/chutes-result-"));
  BOOST_TEST(out("grep -c '^10 10' kept/*; ls -A") == "30000\nid\nkept\nresult\n");
}

BOOST_AUTO_TEST_CASE(closed_descriptors_are_not_taken_over) {
  const std::string warns = "chutes solve classic --six-on 5 --format json";
  BOOST_TEST(out(warns + " 2>&-") == out(warns));
  BOOST_TEST(out(warns + " --output result 2>&- <&- >&-; cat result") == out(warns));
  refuses("chutes solve classic >&-", "cannot write standard output");
  refuses("chutes solve - <&-", "cannot read standard input");
}

BOOST_AUTO_TEST_CASE(pipes_that_do_not_block_are_waited_for) {
  // dd leaves the flag on the pipe, which the next command shares.
  const std::string command = "chutes generate 10 --count 3000 --seed 1";
  BOOST_TEST(out("{ dd oflag=nonblock </dev/null; " + command + "; } | { sleep 0.5; cksum; }") ==
             out(command + " | cksum"));
  BOOST_TEST(contains(out("{ sleep 0.3; echo 3 3 0; } | { dd iflag=nonblock count=0; chutes solve -; }"),
                      "9 squares"));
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
