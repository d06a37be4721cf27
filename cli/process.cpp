#include "cli/process.h"

#include <fcntl.h>
#include <gmp.h>
#include <malloc.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <exception>

#include "base/file.h"
#include "base/unfinished_files.h"
#include "cli/commands.h"

namespace chutes::cli {
namespace {

std::atomic<const termios*> modes_to_restore;

enum class CtrlC : std::uint8_t { kEnds, kIsAwaited, kWasHeldBack };
std::atomic<CtrlC> ctrl_c = CtrlC::kEnds;

bool changes_ctrl_c(CtrlC from, CtrlC to) { return ctrl_c.compare_exchange_strong(from, to); }

void put_things_back() {
  remove_unfinished_files();
  // From the background, changing the terminal would stop the program.
  const termios* modes = modes_to_restore.load();
  if (modes != nullptr && tcgetpgrp(STDIN_FILENO) == getpgrp()) tcsetattr(STDIN_FILENO, TCSANOW, modes);
}

/// Holds back an awaited Ctrl-C, and its echo: `timeout` signals both the program and its group.
bool holds_back_ctrl_c() {
  using Clock = std::chrono::steady_clock;
  static std::atomic<Clock::duration> first_came{Clock::duration::zero()};
  const Clock::duration now = Clock::now().time_since_epoch();
  if (ctrl_c == CtrlC::kIsAwaited) first_came = now;
  changes_ctrl_c(CtrlC::kIsAwaited, CtrlC::kWasHeldBack);
  return ctrl_c == CtrlC::kWasHeldBack && now - first_came.load() < std::chrono::milliseconds(20);
}

/// By the signal itself, so that a shell's loop ends too.
extern "C" void end_on_signal(int signal) {
  constexpr int kStatusOfSignals = 128;
  if (signal == SIGINT && holds_back_ctrl_c()) return;
  if (puts_off(signal)) return;
  put_things_back();
  if (isatty(STDERR_FILENO) != 0) write_all(STDERR_FILENO, "\n");
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
  // The first process of a container cannot be ended that way.
  _exit(kStatusOfSignals + signal);
}

void handle_unless_ignored(int signal) {
  struct sigaction action{};
  if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) return;
  action.sa_handler = end_on_signal;
  action.sa_flags = SA_NODEFER | SA_RESTART;
  sigaction(signal, &action, nullptr);
}

/// For failures that cannot be unwound. It allocates nothing, and several threads may get here at once.
[[noreturn]] void give_up(std::string_view cause, std::string_view advice) {
  static std::atomic_flag begun;
  while (begun.test_and_set()) pause();
  put_things_back();
  for (const std::string_view part : {std::string_view("chutes: error: "), cause, advice})
    write_all(STDERR_FILENO, part);
  _exit(kFailed);
}

/// oneTBB throws where nothing can catch it if it cannot start a thread.
[[noreturn]] void on_uncaught_exception() {
  constexpr std::string_view kAdvice = "; the system's limits may be too low for so many --threads\n";
  try {
    if (const std::exception_ptr failure = std::current_exception()) std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    give_up(error.what(), kAdvice);
  }
  give_up("a thread failed", kAdvice);
}

/// GMP cannot be told that there is none, and by itself would abort.
void* or_give_up(void* memory) {
  if (memory == nullptr) give_up(kOutOfMemory, "\n");
  return memory;
}

/// Otherwise the next file to be opened would take a closed one's number, and get its text. The stand-in is
/// open the wrong way, so that using it still fails.
void fill_closed_descriptors() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

/// By default each thread keeps blocks of up to 32 MiB that it has freed, which together would pass
/// --max-memory.
void give_back_large_blocks() {
  constexpr int kLargeBytes = 2 << 20;
  mallopt(M_MMAP_THRESHOLD, kLargeBytes);
  mallopt(M_TRIM_THRESHOLD, kLargeBytes);
}

}  // namespace

void set_up_process() {
  fill_closed_descriptors();
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) handle_unless_ignored(signal);
  for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
  give_back_large_blocks();
  std::set_terminate(on_uncaught_exception);
  mp_set_memory_functions([](std::size_t size) { return or_give_up(std::malloc(size)); },
                          [](void* memory, std::size_t /*old_size*/, std::size_t size) {
                            return or_give_up(std::realloc(memory, size));
                          },
                          nullptr);
}

bool was_interrupted() {
  changes_ctrl_c(CtrlC::kEnds, CtrlC::kIsAwaited);
  return ctrl_c == CtrlC::kWasHeldBack;
}

void end_if_interrupted() {
  if (ctrl_c.exchange(CtrlC::kEnds) == CtrlC::kWasHeldBack) end_on_signal(SIGINT);
}

void restore_at_the_end(const termios* modes) { modes_to_restore = modes; }

}  // namespace chutes::cli
