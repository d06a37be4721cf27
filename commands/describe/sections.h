// The parts of the description of a report.
#pragma once

#include "app/wording.h"
#include "commands/analysis/analysis.h"
#include "commands/analysis/study.h"

namespace chutes {

/// For a terminal, where the end is seen first: each board, and then the summary.
void describe_report(const Report& report, Document& document);
/// In full, if they are few.
void describe_each_board(const Report& report, Document& document);
BoardView view_of(const Report& report, std::size_t at);
/// The board and the rules.
void add_heading(const BoardView& view, Document& document);
/// The board, shaded by the rolls left with the `die` so named.
void add_shaded_board(const BoardView& view, std::string die, Document& document);

/// The summary of a study's sweep. A study of one run has none.
void describe_sweep(const Study& study, Document& document);
/// "overshoot = stay, faces = 6".
std::string run_label(const Study& study, std::size_t run);

/// Exact chances that differ by less are the same but for rounding.
inline constexpr double kLeastDifference = 1e-10;

/// As `figure`, but a value too large to hold is left out like an undefined one; a warning gives its size.
inline std::string finite_figure(double value, int digits = 6) {
  return figure(std::isinf(value) ? kUndefined : value, digits);
}

void describe_piece(const BoardView& view, Document& document);
/// Whether a piece finishes, and where it gets stuck if it can.
std::string piece_finding(const BoardView& view);
std::string traps_text(const BoardView& view);

struct LengthWords {
  std::string unit;  ///< as a heading
  std::string title;
};
void describe_lengths(const Bins& picture, const LengthWords& words, std::uint64_t games, Document& document);
void describe_race(const BoardView& view, Document& document);
void describe_skill(const BoardView& view, Document& document);
void describe_detail(const BoardView& view, Document& document);
void describe_optimum(const BoardView& view, Document& document);
void describe_duel(const BoardView& view, Document& document);
/// Each aim beside what was reached.
void describe_aims(const BoardView& view, Document& document);
/// Empty if it is met.
std::string misses_of(const Design& design);
/// Says which dice a search allowed, unless it allowed all.
void describe_allowed_dice(const Request::Search& search, Document& document);
/// "Proven, in 12 regions", or why not.
std::string proof_outcome(const Digest& digest, std::uint64_t regions, ProofStop stop);
/// "yes", "no", or for several boards "7 of 9".
std::string proven_text(const Report& report);

/// How many boards can be solved, and their sums. The means are exact unless they are `sampled`.
void describe_totals(const Report& report, bool sampled, Document& document);
void visit_totals(const Report& report, bool sampled, FieldVisitor& out);
/// One board has no summary.
void describe_many(const Report& report, Document& document);

/// "1,000,000 games a board on the fast engine, seed 7."
std::string sampling_text(const Request& request, const std::string& games);

}  // namespace chutes
