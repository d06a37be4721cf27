#include "cli/terminal/keyboard.h"

#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <array>

#include "cli/process.h"

namespace chutes::cli {
namespace {

sigset_t set_of(std::initializer_list<int> signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  return set;
}

}  // namespace

Keyboard::Keyboard() : is_terminal_(tcgetattr(STDIN_FILENO, &before_) == 0) {
  const sigset_t watched = set_of({SIGTSTP, SIGCONT, SIGWINCH});
  pthread_sigmask(SIG_BLOCK, &watched, &blocked_before_);
  signals_ = signalfd(-1, &watched, SFD_CLOEXEC);
  if (is_terminal_) restore_at_the_end(&before_);
  take_terminal();
}

Keyboard::~Keyboard() {
  if (is_terminal_) tcsetattr(STDIN_FILENO, TCSANOW, &before_);
  restore_at_the_end(nullptr);
  close(signals_);
  pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
}

void Keyboard::take_terminal() {
  termios single_keys = before_;
  single_keys.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  single_keys.c_cc[VMIN] = 1;
  single_keys.c_cc[VTIME] = 0;
  if (is_terminal_) tcsetattr(STDIN_FILENO, TCSANOW, &single_keys);
}

Key Keyboard::act_on_signal() {
  signalfd_siginfo received{};
  if (::read(signals_, &received, sizeof received) == sizeof received && received.ssi_signo == SIGTSTP) {
    if (is_terminal_) tcsetattr(STDIN_FILENO, TCSANOW, &before_);
    // The program stops as soon as the signal is let through, and goes on from there.
    const sigset_t stop = set_of({SIGTSTP});
    static_cast<void>(std::raise(SIGTSTP));
    pthread_sigmask(SIG_UNBLOCK, &stop, nullptr);
    pthread_sigmask(SIG_BLOCK, &stop, nullptr);
  }
  take_terminal();
  return Key::kRedraw;
}

Key Keyboard::read(int milliseconds) {
  constexpr char kControlD = 4;
  if (ended_) return Key::kEndOfInput;
  std::array<pollfd, 2> sources{{{signals_, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
  if (poll(sources.data(), sources.size(), milliseconds) <= 0) return Key::kNone;
  if (sources[0].revents != 0) return act_on_signal();
  char key = 0;
  ended_ = ::read(STDIN_FILENO, &key, 1) != 1 || key == kControlD;
  if (ended_) return Key::kEndOfInput;
  if (key == 'q' || key == 'Q') return Key::kQuit;
  if (key == 'a') return Key::kAutomatic;
  return key == '\n' || key == '\r' || key == ' ' ? Key::kRoll : Key::kNone;
}

}  // namespace chutes::cli
