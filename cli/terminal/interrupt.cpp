#include "cli/terminal/interrupt.h"

#include <unistd.h>

#include <atomic>
#include <csignal>

#include "base/unfinished_files.h"

namespace chutes::cli {
namespace {

constexpr int kInterrupted = 130;

std::atomic<const termios*> modes_to_restore;

extern "C" void end_on_signal(int /*signal*/) {
  remove_unfinished_files();
  if (const termios* modes = modes_to_restore.load()) tcsetattr(STDIN_FILENO, TCSANOW, modes);
  if (isatty(STDERR_FILENO) != 0) [[maybe_unused]]
    const auto written = write(STDERR_FILENO, "\n", 1);
  _exit(kInterrupted);
}

}  // namespace

void handle_signals() {
  for (const int signal : {SIGINT, SIGTERM}) static_cast<void>(std::signal(signal, end_on_signal));
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
}

void restore_on_interrupt(const termios* modes) { modes_to_restore = modes; }

}  // namespace chutes::cli
