// The option table as Boost.Program_options sees it, for flags and for experiment files alike.
#pragma once

#include <string>
#include <vector>

#include "app/options/values.h"
#include "app/request.h"

namespace chutes {

struct Arguments {
  Values flags;
  std::vector<std::string> words;  ///< those that belong to no flag
};

/// The arguments after the command's name. Throws Error.
Arguments parse_arguments(Command command, const std::vector<std::string>& arguments);

/// One `key = value` line of an experiment file, as the option's name and its text. Throws Error.
std::pair<std::string, std::string> parse_setting(std::string_view line);

}  // namespace chutes
