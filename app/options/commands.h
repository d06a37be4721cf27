// Every command, once.
#pragma once

#include <span>

#include "app/request.h"

namespace chutes {

struct CommandHelp {
  Command command;
  std::string_view argument;  ///< "BOARDS", "SIZE", "CONFIG" or none; in brackets if it may be left out
  std::string_view purpose;
  std::string_view examples;  ///< one a line
};

std::span<const CommandHelp> command_table();

inline const CommandHelp& help_for(Command command) {
  return command_table()[static_cast<std::size_t>(command)];
}

}  // namespace chutes
