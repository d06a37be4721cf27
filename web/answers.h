// What follows each edit.
#pragma once

#include "web/query.h"

namespace chutes::web {

/// Sends the `picture` and the `command`, and answers with the exact figures and their changes.
Json solve_board(Query query, Job& job);

}  // namespace chutes::web
