// Lets a front end refuse a design before any work.
#pragma once

#include "chutes/design.h"

namespace chutes {

/// Throws the Error that `design` would begin with, if any.
void check_design(const Game& first, const DesignOptions& options, const Control& control);

}  // namespace chutes
