// The program's own documentation, made from the option table.
#pragma once

#include <string>

#include "app/usage.h"

namespace chutes::cli {

std::string general_help();
std::string command_help(const Usage& command);
std::string man_page();
std::string bash_completion();

}  // namespace chutes::cli
