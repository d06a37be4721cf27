// solve, simulate, compare, optimize, duel and design: a request in, typed results out.
#pragma once

#include "app/observer.h"
#include "app/results/evaluate.h"
#include "app/results/report.h"

namespace chutes {

/// Throws Error if a source is a slip for a built-in board, or if the output would replace one.
void check_sources(const Request& request);

/// Throws Error, before any work, on a bad file or on a board past a limit of the request.
BoardFile load_boards(const Request& request);

/// For `show`: the boards with the special squares of the rules, and without a jump that those ignore.
BoardFile boards_to_show(const Request& request);

/// `file` must outlive the report. Text and HTML describe many boards by their digests alone, so for those
/// formats the report keeps whole results only if the boards are few.
Report run(const Request& request, const BoardFile& file, Observer& observer);
/// The same, whatever the format.
Report run(const Request& request, const BoardFile& file, Depth depth, Observer& observer);

}  // namespace chutes
