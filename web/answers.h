// What follows each edit.
#pragma once

#include "web/query.h"

namespace chutes::web {

/// Sends the `picture`, and answers with the figures, their changes and their `command`.
Json solve_board(Query query, Job& job);
/// Answers with `html` that sets the pinned game beside this one.
Json compare_with_pinned(Query query, Job& job);

}  // namespace chutes::web
