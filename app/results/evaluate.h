// Runs solve, simulate, compare, optimize, duel or design on one board.
#pragma once

#include "app/request.h"
#include "app/results/board_result.h"
#include "sim/tally.h"

namespace chutes {

/// How much of a result its readers need. Each level has what the one before has.
enum class Depth : std::uint8_t { kDigest, kFields, kIllustrated };

/// With up to this many boards, text and HTML describe each in full.
inline constexpr std::size_t kMostBoardsInFull = 4;

/// What is wanted of one board, beyond the request.
struct Assignment {
  Depth depth = Depth::kFields;
  std::uint64_t comparisons = 1;  ///< the boards that share --alpha
  std::optional<Tally> played;    ///< its games, if they were played in parts
};

BoardResult evaluate(const Request& request, const NumberedBoard& board, const Assignment& assignment,
                     const Control& control);

/// Games `first` up to `end` of those that simulate or compare plays on this board.
Tally play_part(const Request& request, const NumberedBoard& board, std::uint64_t first, std::uint64_t end,
                const Control& control);

/// What its boards hold, with a digest for each.
double bytes_of(const BoardFile& file);

/// The request's, while it holds the file.
Control control_beside(const BoardFile& file, const Request& request);

/// Of the file's largest board.
Square most_squares(const BoardFile& file);

/// Throws Error, before any work, if a board is past a limit of the request. The largest has so many
/// `squares`.
void check_limits(const Request& request, const BoardFile& file, Square squares, const Control& control);

}  // namespace chutes
