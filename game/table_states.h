// The states of a game that has a table and no board.
#pragma once

#include "game/states.h"

namespace chutes {

/// Throws Error unless the rules and the table fit together.
std::shared_ptr<const OpenStates> states_in(std::shared_ptr<const StepTable> table, Rules rules,
                                            const Control& control);

}  // namespace chutes
