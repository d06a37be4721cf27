// From settings as they were typed to a request.
#pragma once

#include "app/usage.h"

namespace chutes {

/// Applies defaults and checks every value, alone and against the others. Throws Error.
Request resolve(const Usage& usage, Values values, std::shared_ptr<const Request::Own> own = {});

/// Checks each value alone. Only those that were given, and plain defaults, are set in the result. Throws
/// Error.
Request read_each(const Usage& usage, const Values& values);

/// A fresh seed, of at most 15 digits so that a spreadsheet keeps it whole.
std::uint64_t draw_seed();

}  // namespace chutes
