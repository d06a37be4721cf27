// An analysis of every board of a file, and what comes of it in each format.
#pragma once

#include "commands/analysis/analysis.h"
#include "report/formats/csv_writer.h"

namespace chutes {

/// The request is for an analysis, and `file` must outlive the report. At Depth::kDigest it has no results.
Report run(const Request& request, const BoardFile& file, Depth depth, Observer& observer);

void visit_report(const Report& report, DocumentVisitor& out);
/// Each begins with `lead`. --table says what a row stands for.
void rows_of(const Report& report, const CsvRow& lead, const RowSink& sink);
/// With its warnings and its settings.
void add_to_page(const Report& report, Document& page);
/// Those listed, if the analysis makes boards.
std::vector<Board> boards_made(const Report& report);

}  // namespace chutes
