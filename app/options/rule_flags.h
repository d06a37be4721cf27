// Rules as the flags that travel with a board. A board file can set these options and no others.
#pragma once

#include "app/options/values.h"
#include "app/request.h"
#include "boards/saved_rules.h"

namespace chutes {

/// What the file so named gives. Throws Error, with the line, on a flag that is no rule, is given twice or
/// cannot be read.
Values rules_saved_in(const SavedRules& saved, const std::string& file);

/// The fewest flags that give the request's rules.
Values rules_in_force(const Request& request);
/// The same for a board that is written as those rules play it, and so has their special squares.
Values rules_beside_board(Request request);

/// The fewest flags for the rules that these give. Throws Error.
std::string fewest_rules(const std::string& flags);

/// "--players 2 --sixes again".
std::string flags_text(const Values& flags);
/// The line for a board file; empty under the default rules.
std::string rules_line(const Values& rules);

}  // namespace chutes
