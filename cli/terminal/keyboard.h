// Single keys from standard input, unechoed if it is a terminal.
#pragma once

#include <termios.h>

#include <csignal>
#include <cstdint>

namespace chutes::cli {

enum class Key : std::uint8_t { kNone, kRoll, kAutomatic, kQuit, kEndOfInput, kRedraw };

class Keyboard {
 public:
  Keyboard();
  ~Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  /// Waits for at most so many milliseconds; a negative number waits for good. Ctrl-Z gives the terminal back
  /// until the program goes on, which gives kRedraw, as does a change of the window's size.
  Key read(int milliseconds);

 private:
  void take_terminal();
  Key act_on_signal();

  termios before_{};
  bool is_terminal_;
  sigset_t blocked_before_{};
  int signals_ = -1;  ///< a descriptor from which they are read
  bool ended_ = false;
};

}  // namespace chutes::cli
