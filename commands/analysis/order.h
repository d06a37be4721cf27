// --sort and --top.
#pragma once

#include "commands/analysis/report.h"

namespace chutes {

/// The board's value in the column to sort by; NaN for null. Throws Error if there is no such column of
/// numbers.
double sort_key(const BoardResult& result, const Request& request);

/// Sets `listed`. To sort, the report must have its results.
void list_boards(Report& report);

}  // namespace chutes
