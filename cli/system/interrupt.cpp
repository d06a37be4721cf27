#include "system/interrupt.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace chutes::cli {
namespace {

constexpr int kInterrupted = 130;

std::array<std::atomic<const char*>, 16> paths_to_remove;
std::atomic<const termios*> modes_to_restore;

void replace_path(const char* from, const char* to) {
  for (auto& slot : paths_to_remove) {
    const char* expected = from;
    if (slot.compare_exchange_strong(expected, to)) return;
  }
}

extern "C" void end_on_signal(int /*signal*/) {
  for (const auto& slot : paths_to_remove) {
    if (const char* path = slot.load()) unlink(path);
  }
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

RemoveOnInterrupt::RemoveOnInterrupt(std::string path) : path_(std::move(path)) {
  replace_path(nullptr, path_.c_str());
}

RemoveOnInterrupt::~RemoveOnInterrupt() { replace_path(path_.c_str(), nullptr); }

void restore_on_interrupt(const termios* modes) { modes_to_restore = modes; }

}  // namespace chutes::cli
