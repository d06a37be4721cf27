// Turns the jumps that a file lists into boards: picks them, and deals with irregular lines.
#pragma once

#include <array>
#include <optional>

#include "chutes/board_file.h"

namespace chutes {

struct ListedJump {
  std::int64_t from = 0;
  std::int64_t to = 0;
  std::uint64_t line = 0;
};

struct ListedSpecial {
  std::int64_t square = 0;
  std::optional<std::int64_t> missed_turns;  ///< none for a square that rolls again
  std::uint64_t line = 0;
};

/// The lines of one board.
struct Listing {
  std::vector<ListedJump> jumps;
  std::vector<ListedSpecial> specials;

  [[nodiscard]] std::int64_t lines() const { return std::ssize(jumps) + std::ssize(specials); }
};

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
  kKinds
};

class BoardCollector {
 public:
  /// The arguments must outlive it.
  BoardCollector(const std::string& name, const ReadOptions& options);

  /// The file's next board, which begins on `line`. A `width` of 0 is unknown.
  void add(std::int64_t squares, std::int64_t width, const Listing& listing, std::uint64_t line);
  /// Of a file of so many boards, passes over those before the next that is picked, and returns its index.
  std::optional<std::uint64_t> skip_to_pick(std::uint64_t boards);
  /// A kind is reported with the cause of its first case.
  void warn(Oddity oddity, std::uint64_t line, std::string_view cause);
  [[noreturn]] void fail(std::uint64_t line, std::string_view cause,
                         std::vector<std::string> options = {}) const;
  BoardFile finish();

 private:
  struct Cases {
    std::string cause;
    std::vector<std::uint64_t> first_lines;
    std::uint64_t count = 0;
  };

  bool picks_next_board();
  void irregular(Oddity oddity, std::uint64_t line, std::string_view cause, std::string_view remedy);
  void reject(std::uint64_t line, const Error& fault, bool may_skip);
  std::optional<std::vector<Jump>> regular_jumps(Square squares, const std::vector<ListedJump>& listed);
  std::optional<std::vector<SpecialSquare>> regular_specials(Square squares,
                                                             const std::vector<ListedSpecial>& listed);
  void warn_of_idle_specials(const Board& board);

  const std::string* name_;
  const ReadOptions* options_;
  std::vector<BoardRange> ranges_left_;  ///< by falling first board
  std::uint64_t boards_seen_ = 0;
  std::vector<const ListedJump*> kept_;  ///< of the current board, by rising start
  std::array<Cases, static_cast<std::size_t>(Oddity::kKinds)> cases_;
  BoardFile file_;
};

}  // namespace chutes
