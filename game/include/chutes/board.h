// A board: squares 1 to N, and the jumps between them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace chutes {

/// A square's number. 0 is off the board, before square 1.
using Square = std::int32_t;

inline constexpr Square kMaxSquares = 4'000'000;

/// A ladder if `to` is above `from`, else a chute.
struct Jump {
  Square from = 0;
  Square to = 0;
  friend bool operator==(const Jump&, const Jump&) = default;
};

inline constexpr int kMaxMissedTurns = 1000;

/// Whether a square costs turns, or gives one more roll.
enum class Special : std::uint8_t { kMiss, kAgain };

/// It acts on a piece that a roll moves to rest there.
struct SpecialSquare {
  Square square = 0;
  int missed_turns = 0;  ///< from 1 for Special::kMiss; no other kind has any
  Special kind = Special::kMiss;

  static SpecialSquare again(Square square) { return {.square = square, .kind = Special::kAgain}; }
  friend bool operator==(const SpecialSquare&, const SpecialSquare&) = default;
};

class Board {
 public:
  /// Throws Error unless every jump has a start of its own on the board, and ends on another square or on 0.
  /// Each special square must be on the board, and be listed once.
  /// `width` is the length of a row when the board is drawn; 0 picks the nearest to a square.
  Board(Square squares, std::vector<Jump> jumps, Square width = 0, std::vector<SpecialSquare> specials = {});

  [[nodiscard]] Square squares() const { return squares_; }
  [[nodiscard]] Square width() const { return width_; }
  /// By rising `from`.
  [[nodiscard]] std::span<const Jump> jumps() const { return jumps_; }
  /// The jump that starts on `square`, or null.
  [[nodiscard]] const Jump* jump_from(Square square) const;

  /// By rising square.
  [[nodiscard]] std::span<const SpecialSquare> specials() const { return specials_; }
  /// Null for an ordinary square.
  [[nodiscard]] const SpecialSquare* special_on(Square square) const;

  /// Copies that keep all else that the board has. Change a board through these, and never by building
  /// another.
  [[nodiscard]] Board with_jumps(std::vector<Jump> jumps) const;
  [[nodiscard]] Board without_jump(Square from) const;
  [[nodiscard]] Board with_specials(std::vector<SpecialSquare> specials) const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  void sort_and_check();

  Square squares_;
  Square width_;
  std::vector<Jump> jumps_;
  std::vector<SpecialSquare> specials_;
};

/// The jumps that one board has and another lacks, each by rising start.
struct JumpChanges {
  std::vector<Jump> removed;
  std::vector<Jump> added;
};
JumpChanges changes_between(const Board& before, const Board& after);

/// The 1952 Milton Bradley board.
Board classic_board();

/// "classic", or "classic-48" (the printing whose chute to 26 starts on 48); otherwise nothing.
std::optional<Board> built_in_board(std::string_view name);

/// The columns and rows of a board. One number gives a square.
struct BoardShape {
  BoardShape(int side = 0) : BoardShape(side, side) {}
  BoardShape(int across, int down) : width(across), height(down) {}

  [[nodiscard]] std::int64_t squares() const { return std::int64_t{width} * height; }
  /// Rounded down. It is the usual count of snakes, and of ladders.
  [[nodiscard]] int mean_side() const { return (width + height) / 2; }

  int width;
  int height;
};

/// A board with exactly these counts, on distinct starts below the last square. No jump
/// ends on another's start, and a piece is certain to finish under the default rules. The same
/// arguments give the same board; `index` numbers the boards of one seed. Throws Error, with the reason,
/// exactly when no such board exists.
Board random_board(BoardShape shape, int snakes, int ladders, std::uint64_t seed, std::uint64_t index = 1);

}  // namespace chutes
