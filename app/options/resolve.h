// From settings as they were typed to a request.
#pragma once

#include "app/options/values.h"
#include "app/request.h"

namespace chutes {

/// Applies defaults and checks every value, alone and against the others. Throws Error.
Request resolve(Command command, Values values);

/// Checks each value alone. Only those that were given, and plain defaults, are set in the result. Throws
/// Error.
Request read_each(Command command, const Values& values);

/// A fresh seed, of at most 15 digits so that a spreadsheet keeps it whole.
std::uint64_t draw_seed();

}  // namespace chutes
