// How the program starts and ends. On a signal it ends at once, after putting back what it had changed.
// Nothing else needs saving: results appear only whole, and checkpoints survive being cut off.
#pragma once

#include <termios.h>

namespace chutes::cli {

/// Guards the standard descriptors, and handles signals and the failures on which a library would abort. A
/// closed pipe and a file size limit become failed writes.
void set_up_process();

/// If the program ends abruptly, standard input gets these modes again; null for none.
void restore_at_the_end(const termios* modes);

/// From the first call on, a first Ctrl-C does not end the program, but makes this return true.
bool was_interrupted();
/// Ends the program by the Ctrl-C that was held back, if there was one.
void end_if_interrupted();

}  // namespace chutes::cli
