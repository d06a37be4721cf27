// The terminal, if there is one.
#pragma once

#include "base/terminal_text.h"

namespace chutes::cli {

/// What the far end of a file descriptor can show.
Screen screen_of(int descriptor);

/// A failure to write there is ignored, as there is nowhere to report it.
void to_standard_error(const std::string& text);

}  // namespace chutes::cli
