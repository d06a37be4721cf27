// Ctrl-C. The program ends at once with status 130, after putting back what it had changed. Nothing
// else needs saving: results appear only whole, and checkpoints survive being cut off.
#pragma once

#include <termios.h>

namespace chutes::cli {

/// Also turns a closed pipe and a file size limit into failed writes.
void handle_signals();

/// An interruption gives standard input these modes again; null for none.
void restore_on_interrupt(const termios* modes);

}  // namespace chutes::cli
