#include "cli/terminal/keyboard.h"

#include <poll.h>
#include <unistd.h>

#include "cli/terminal/interrupt.h"

namespace chutes::cli {

Keyboard::Keyboard() : is_terminal_(tcgetattr(STDIN_FILENO, &before_) == 0) {
  if (!is_terminal_) return;
  restore_on_interrupt(&before_);
  termios single_keys = before_;
  single_keys.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  single_keys.c_cc[VMIN] = 1;
  single_keys.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &single_keys);
}

Keyboard::~Keyboard() {
  if (is_terminal_) tcsetattr(STDIN_FILENO, TCSANOW, &before_);
  restore_on_interrupt(nullptr);
}

Key Keyboard::read(int milliseconds) {
  constexpr char kControlD = 4;
  if (ended_) return Key::kEndOfInput;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, milliseconds) <= 0) return Key::kNone;
  char key = 0;
  ended_ = ::read(STDIN_FILENO, &key, 1) != 1 || key == kControlD;
  if (ended_) return Key::kEndOfInput;
  if (key == 'q' || key == 'Q') return Key::kQuit;
  if (key == 'a') return Key::kAutomatic;
  return key == '\n' || key == '\r' || key == ' ' ? Key::kRoll : Key::kNone;
}

}  // namespace chutes::cli
