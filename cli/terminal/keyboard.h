// Single keys from standard input, unechoed if it is a terminal.
#pragma once

#include <termios.h>

#include <cstdint>

namespace chutes::cli {

enum class Key : std::uint8_t { kNone, kRoll, kAutomatic, kQuit, kEndOfInput };

class Keyboard {
 public:
  Keyboard();
  ~Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  /// Waits for at most so many milliseconds; a negative number waits for good.
  Key read(int milliseconds);

 private:
  termios before_{};
  bool is_terminal_;
  bool ended_ = false;
};

}  // namespace chutes::cli
