// What tells, in a result's JSON, which board its figures are of.
#pragma once

#include "commands/analysis/report.h"

namespace chutes {

/// The board's digest and, if few are listed, all else that lets the result be read as a board.
void visit_identity(const Report& report, std::size_t at, FieldVisitor& out);

}  // namespace chutes
