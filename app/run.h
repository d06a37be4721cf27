// solve, simulate, compare, optimize, duel and design: a request in, typed results out.
#pragma once

#include "app/observer.h"
#include "app/results/evaluate.h"
#include "app/results/report.h"

namespace chutes {

/// `file` must outlive the report. Text and HTML describe many boards by their digests alone, so for those
/// formats the report keeps whole results only if the boards are few.
Report run(const Request& request, const BoardFile& file, Observer& observer);
/// The same, whatever the format.
Report run(const Request& request, const BoardFile& file, Depth depth, Observer& observer);

}  // namespace chutes
