// The rules that leave something to the player, and what is left of them once the dice are settled.
#pragma once

#include "chutes/rules.h"

namespace chutes {

inline bool has_choices(const Rules& rules) {
  return rules.choose_ladders || rules.choose_die || !rules.bag.empty();
}

/// Without the bag and the choice of a die: one die has every face of the bag, and its rolls are all that a
/// player can come to move by.
Rules rules_of_a_roll(Rules rules);

/// Throws Error if the choices contradict the other rules.
void check_choices(const Rules& rules);

}  // namespace chutes
