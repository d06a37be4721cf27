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
  kSecondSpecial,
  kIdleSpecial,
  kKinds
};

class BoardCollector {
 public:
  /// The arguments must outlive it.
  BoardCollector(const ReadOptions& options, const Control& control);

  [[nodiscard]] const ReadOptions& options() const { return *options_; }

  /// Counts the next board, which begins at `line`. If it is picked, it is to be added.
  bool picks_next_board(SourceLine line);
  /// A `width` of 0 is unknown.
  void add(std::int64_t squares, std::int64_t width, const Listing& listing);
  /// Of a file of so many boards, passes over those before the next that is picked, and returns its index.
  std::optional<std::uint64_t> skip_to_pick(std::uint64_t boards);
  /// A kind is reported with the cause of its first case.
  void warn(Oddity oddity, SourceLine line, std::string_view cause);
  /// `last_file` is the name of the last that was read.
  BoardFile finish(const std::string& last_file);

 private:
  struct Cases {
    std::string cause;
    std::vector<SourceLine> first_lines;
    std::uint64_t count = 0;
  };

  /// A warning, or under --strict an error.
  void irregular(Oddity oddity, SourceLine line, std::string_view cause, std::string_view remedy);
  void reject(SourceLine line, const Error& fault, bool may_skip);
  std::optional<std::vector<Jump>> regular_jumps(Square squares, const std::vector<ListedJump>& listed);
  std::optional<std::vector<SpecialSquare>> regular_specials(Square squares,
                                                             const std::vector<ListedSpecial>& listed);
  std::optional<Board> with_edits(Board board, SourceLine line);
  void warn_of_idle_specials(const Board& board);

  const ReadOptions* options_;
  const Control* control_;
  std::vector<BoardRange> ranges_left_;  ///< by falling first board
  std::uint64_t boards_seen_ = 0;
  std::vector<const ListedJump*> kept_;  ///< of the current board, by rising start
  std::array<Cases, static_cast<std::size_t>(Oddity::kKinds)> cases_;
  BoardFile file_;
};

}  // namespace chutes
