// Races side by side, each in a lane, for the kernel that takes a roll in all of them at once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace chutes {

/// A piece is a word: from the top, its key, its row of the table, and these flags, which tell of the step
/// that made it. Pieces on one square have the same key, and one that is off the table has 0.
struct PieceWords {
  static constexpr std::uint32_t kIsARoll =
      1;  ///< and not a turn that is missed, or passed by a piece that has left
  static constexpr std::uint32_t kEndsTurn = 2;
  static constexpr std::uint32_t kMayCapture = 4;
  static constexpr std::uint32_t kLeaves = 8;
  static constexpr unsigned kRowShift = 4;

  [[nodiscard]] std::uint32_t key_of(std::uint32_t piece) const { return piece >> key_shift; }
  [[nodiscard]] std::uint32_t row_mask() const { return (1U << (key_shift - kRowShift)) - 1; }
  [[nodiscard]] std::uint32_t row_of(std::uint32_t piece) const { return (piece >> kRowShift) & row_mask(); }

  const std::uint32_t* entries = nullptr;  ///< by row and outcome: the piece after that step
  std::uint32_t columns = 0;
  unsigned key_shift = 0;
};

/// Each race keeps its pieces in *slots*, in the order in which they will move. When a turn ends, they move
/// up.
struct RaceLanes {
  static constexpr std::size_t kLanes = 256;
  /// The lanes in use are a multiple of this.
  static constexpr std::size_t kGroup = 8;
  static constexpr std::uint32_t kNone = UINT32_MAX;

  /// The padding keeps fields from lying a whole page apart.
  struct alignas(32) Field : std::array<std::uint32_t, kLanes + kGroup> {};
  struct Slot {
    Field piece;
    Field rolls;
  };
  /// Rising, with room for a group past the last.
  struct List {
    std::array<std::uint8_t, kLanes + kGroup> lanes{};
    std::size_t size = 0;

    void add(std::size_t lane) { lanes[size++] = static_cast<std::uint8_t>(lane); }
  };

  /// If a round has just ended in this lane. Then each slot is the seat of the same number.
  void find_leader(std::size_t lane);

  PieceWords words;
  std::size_t seats = 0;
  std::size_t in_use = 0;
  Slot* slots = nullptr;
  Field turns;      ///< of all seats, so that it tells whose turn it is
  Field turn_step;  ///< 1; or the number of seats, if a last piece keeps the dice
  Field look_at;    ///< the number of a piece's rolls at which its race needs attention
  Field entry;      ///< of the table, that the last step took

  /// These three serve `find_leaders`.
  Field round_ends_at;  ///< in turns; kNone once a piece has finished
  Field leader;         ///< kNone before the first
  Field lead_changes;

  List meetings;    ///< where the last step may have brought the mover to a rival
  List departures;  ///< where it left, or reached `look_at`
};

}  // namespace chutes
