// The option table as Boost.Program_options sees it.
#pragma once

#include <string>
#include <vector>

#include "app/usage.h"

namespace chutes::cli {

struct Arguments {
  Values flags;
  std::vector<std::string> words;  ///< those that belong to no flag
};

/// The arguments after the command's name. Throws Error.
Arguments parse_arguments(const Usage& usage, const std::vector<std::string>& arguments);

}  // namespace chutes::cli
