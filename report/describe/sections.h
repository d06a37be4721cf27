// The parts of the description of a report.
#pragma once

#include "app/results/report.h"
#include "app/results/wording.h"
#include "report/describe/document.h"

namespace chutes {

/// One board's result. `exact` and `sampled` are those parts of it, or null.
struct BoardView {
  const Request* request;
  const BoardResult* result;
  const Solution* exact;
  const Sample* sampled;
};

/// As `figure`, but a value too large to hold is left out like an undefined one; a warning gives its size.
inline std::string finite_figure(double value, int digits = 6) {
  return figure(std::isinf(value) ? kUndefined : value, digits);
}

inline std::string count_figure(std::optional<std::uint64_t> count) {
  return figure(count ? static_cast<double>(*count) : kUndefined);
}

void describe_piece(const BoardView& view, Document& document);
/// Whether a piece finishes, and where it gets stuck if it can.
std::string piece_finding(const BoardView& view);
std::string traps_text(const BoardView& view);
/// For `compare`.
Paragraph board_verdict(const BoardView& view);

struct LengthWords {
  std::string unit;  ///< as a heading
  std::string title;
};
void describe_lengths(const Bins& picture, const LengthWords& words, std::uint64_t games, Document& document);
void describe_race(const BoardView& view, Document& document);
void describe_detail(const BoardView& view, Document& document);
void describe_optimum(const BoardView& view, Document& document);
void describe_duel(const BoardView& view, Document& document);
/// Each aim beside what was reached.
void describe_design(const BoardView& view, Document& document);
/// Says which dice a search allowed, unless it allowed all.
void describe_allowed_dice(const Request::Search& search, Document& document);
/// "Proven, in 12 regions", or why not.
std::string proof_outcome(const Digest& digest, std::uint64_t regions);
void describe_many(const Report& report, Document& document);

/// "1,000,000 games a board on the fast engine, seed 7."
std::string sampling_text(const Request& request, const std::string& games);

}  // namespace chutes
