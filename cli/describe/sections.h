// The parts of the description of a report.
#pragma once

#include "describe/document.h"
#include "options/option_table.h"
#include "results/report.h"

namespace chutes::cli {

/// One board's record. `exact` and `sampled` are those parts of its fields, or null.
struct BoardView {
  const Settings* settings;
  const Board* board;
  const Record* record;
  const Json* fields;
  const Json* exact;
  const Json* sampled;
};

void describe_piece(const BoardView& view, Document& document);
void describe_lengths(const BoardView& view, Document& document);
void describe_race(const BoardView& view, Document& document);
void describe_detail(const BoardView& view, Document& document);
void describe_optimum(const BoardView& view, Document& document);
void describe_many(const Report& report, Document& document);

/// "1,000,000 games a board on the fast engine, seed 7."
std::string sampling_text(const Settings& settings, const std::string& games);

}  // namespace chutes::cli
