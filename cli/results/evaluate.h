// Runs solve, simulate, compare or optimize on one board.
#pragma once

#include "options/settings.h"
#include "results/record.h"
#include "tally.h"

namespace chutes::cli {

/// How much of a record its readers need. Each level has what the one before has.
enum class Depth : std::uint8_t { kDigest, kFields, kIllustrated };

/// With up to this many boards, text and HTML describe each in full.
inline constexpr std::size_t kMostBoardsInFull = 4;

struct Request {
  Depth depth = Depth::kFields;
  std::uint64_t comparisons = 1;  ///< the boards that share --alpha
  std::optional<Tally> played;    ///< its games, if they were played in parts
};

Record evaluate(const Settings& settings, const NumberedBoard& board, const Request& request,
                const Control& control);

/// Games `first` up to `end` of those that simulate or compare plays on this board.
Tally play_part(const Settings& settings, const NumberedBoard& board, std::uint64_t first, std::uint64_t end,
                const Control& control);

/// Of the file's largest board.
Square most_squares(const BoardFile& file);

/// Throws Error, before any work, if a board of so many squares is past a limit of these settings.
void check_limits(const Settings& settings, Square squares);

}  // namespace chutes::cli
