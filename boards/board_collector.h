// Turns the jumps that a file lists into boards: picks them, and deals with irregular lines.
#pragma once

#include <array>
#include <optional>

#include "boards/listing.h"
#include "chutes/board_file.h"

namespace chutes {

/// The kinds of warning, each counted apart.
enum class Oddity : std::uint8_t {
  kSelfJump,
  kStartPastEnd,
  kSecondJump,
  kInvalidBoard,
  kAssumedSquares,
  kCountAsPair,
  kNumberInTitle,
  kLetterIgnored,
  kTotalRow,
  kOrderInTitle,
  kTitleAsHeadings,
  kRowAsComment,
  kSecondSpecial,
  kSpecialAsJump,
  kIdleSpecial,
  kPairAsSize,
  kUnknownHeadings,
  kPastTheHeadings,
  kUnknownKey,
  kThousands,
  kSquareBySquare,
  kSectionCount,
  kLeftToRight,
  kUnusedColumns,
  kUnknownList,
  kKinds
};

class BoardCollector {
 public:
  /// The arguments must outlive it.
  BoardCollector(std::span<const std::string> names, const ReadOptions& options);

  [[nodiscard]] const ReadOptions& options() const { return *options_; }
  /// The source that is being read, of which a bare line number is taken to be.
  void begin_source(std::size_t source) { source_ = static_cast<std::uint32_t>(source); }
  [[nodiscard]] SourceLine at(std::uint64_t line) const {
    return {source_, static_cast<std::uint32_t>(line)};
  }

  /// The next board. A `width` of 0 is unknown.
  void add(std::int64_t squares, std::int64_t width, const Listing& listing);
  /// Of a file of so many boards, passes over those before the next that is picked, and returns its index.
  std::optional<std::uint64_t> skip_to_pick(std::uint64_t boards);
  /// A kind is reported with the cause of its first case.
  void warn(Oddity oddity, SourceLine line, std::string_view cause);
  /// A warning, or under --strict an error.
  void irregular(Oddity oddity, SourceLine line, std::string_view cause, std::string_view remedy);
  [[noreturn]] void fail(SourceLine line, std::string_view cause,
                         std::vector<std::string> options = {}) const;
  BoardFile finish();

 private:
  struct Cases {
    std::string cause;
    std::vector<SourceLine> first_lines;
    std::uint64_t count = 0;
  };

  bool picks_next_board();
  void reject(SourceLine line, const Error& fault, bool may_skip);
  std::optional<std::vector<Jump>> regular_jumps(Square squares, const std::vector<ListedJump>& listed);
  std::optional<std::vector<SpecialSquare>> regular_specials(Square squares,
                                                             const std::vector<ListedSpecial>& listed);
  std::optional<Board> with_edits(Board board, SourceLine line);
  void warn_of_idle_specials(const Board& board);

  std::span<const std::string> names_;
  std::uint32_t source_ = 0;
  const ReadOptions* options_;
  std::vector<BoardRange> ranges_left_;  ///< by falling first board
  std::uint64_t boards_seen_ = 0;
  std::vector<const ListedJump*> kept_;  ///< of the current board, by rising start
  std::array<Cases, static_cast<std::size_t>(Oddity::kKinds)> cases_;
  BoardFile file_;
};

}  // namespace chutes
