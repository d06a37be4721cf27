// Puts results into words, tables and charts.
#pragma once

#include "app/results/report.h"
#include "report/describe/document.h"

namespace chutes {

/// Each of a few boards in full, and a summary if there are several.
void describe(const Report& report, Document& document);

/// What one design was to reach, and what it did.
void describe_aims(const Report& report, std::size_t at, Document& document);

/// The summary of a study's sweep. A study of one run has none.
void describe_sweep(const Study& study, Document& document);

/// "overshoot = stay, faces = 6".
std::string run_label(const Study& study, std::size_t run);

/// The board as those rules play it. Its caption is `lead`, and then what it holds.
GameBoard game_board(const Board& board, const Rules& rules, const std::string& lead);
/// Adds its picture or, if that is past a limit or the memory that `control` has left, a line that says so.
void add_picture(GameBoard board, const Control& control, Document& document);
/// For `show`.
void describe_gallery(const Request& request, const BoardFile& file, Document& document);

}  // namespace chutes
