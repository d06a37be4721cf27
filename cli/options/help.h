// The program's own documentation, made from the option table.
#pragma once

#include <string>

#include "options/settings.h"

namespace chutes::cli {

/// "BOARDS", "SIZE" or "CONFIG".
std::string_view argument_of(Command command);
std::string general_help();
std::string command_help(Command command);
std::string man_page();
std::string bash_completion();

}  // namespace chutes::cli
