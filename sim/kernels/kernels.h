// The inner loops of the fast engine. scalar_kernels.cpp defines what they compute;
// vector_dice.cpp and vector_moves.cpp compute the same bytes on every vector target.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace chutes {

/// Random bytes come in rows of this size, whatever the width of a vector.
inline constexpr std::size_t kRow = 64;
inline constexpr std::size_t kLanes = kRow / sizeof(std::uint64_t);
/// Pieces roll this often between two compactions of their pool.
inline constexpr std::size_t kRound = 12;

/// Eight xoshiro256++ generators, which together give a row at each step.
struct Lanes {
  alignas(kRow) std::array<std::array<std::uint64_t, kLanes>, 4> words{};
  std::uint64_t spare = 0;  ///< advances by the bytes filled
};

/// SplitMix64 of the spare counter. It depends on a draw's place alone, so rare draws may be mended in
/// any order.
inline std::uint64_t spare_bits(std::uint64_t place) {
  std::uint64_t bits = place * 0x9E3779B97F4A7C15U;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

/// Three faces from a 16-bit draw, by Lemire's multiplication with exact rejection.
struct FairDie {
  static constexpr int kMostFaces = 32;
  static constexpr std::size_t kFacesADraw = 3;

  explicit FairDie(int face_count)
      : faces(static_cast<std::uint16_t>(face_count)),
        outcomes(static_cast<std::uint16_t>(face_count * face_count * face_count)),
        reject_below(static_cast<std::uint16_t>(65536 % outcomes)) {}

  /// `draw`, or if that would bias the die, an unbiased one from the spare stream.
  [[nodiscard]] std::uint16_t accepted(std::uint16_t draw, std::uint64_t place) const {
    while (static_cast<std::uint16_t>(std::uint32_t{draw} * outcomes) < reject_below) {
      const std::uint64_t bits = spare_bits(place);
      draw = static_cast<std::uint16_t>(bits >> 48U);
      place = bits + 1;
    }
    return draw;
  }

  std::uint16_t faces;
  std::uint16_t outcomes;
  std::uint16_t reject_below;
};

/// A column of Walker's alias table: its own face below the threshold, and `alias` from there up.
struct AliasColumn {
  static constexpr unsigned kBits = 52;
  std::uint64_t threshold = 0;
  std::uint16_t alias = 0;
};

/// A face from two bytes: 4 bits pick a column and 12 meet its threshold. A tie takes 40 spare bits.
struct LoadedDie {
  static constexpr std::size_t kColumns = 16;
  static constexpr unsigned kSpareBits = AliasColumn::kBits - 12;

  [[nodiscard]] std::uint8_t face(std::uint8_t high, std::uint8_t low, std::uint64_t place) const {
    const std::uint8_t column = low % kColumns;
    const std::uint64_t leading = (high * kColumns) + (low / kColumns);
    const std::uint64_t draw = (leading << kSpareBits) | (spare_bits(place) >> (64 - kSpareBits));
    return draw < columns[column].threshold ? column : static_cast<std::uint8_t>(columns[column].alias);
  }

  std::array<AliasColumn, kColumns> columns{};
};

/// A board whose squares fit in bytes. A piece's target is its square plus its roll, where the least
/// roll counts as 0.
struct ByteBoard {
  static constexpr std::uint8_t kFinished = 254;
  static constexpr std::uint8_t kStuck = 255;
  static constexpr std::uint8_t kNoSix = 255;
  static constexpr std::size_t kChunk = 16;

  alignas(kRow) std::array<std::uint8_t, 256> landing{};
  /// `landing` with each chunk XORed with the chunk before it in its half.
  alignas(kRow) std::array<std::uint8_t, 256> chained{};
  std::uint8_t last_target = 0;  ///< past it a piece stays; always below kFinished
  std::uint8_t six = kNoSix;     ///< the roll that rolls again
  bool cancels = false;
};

/// A piece of a numbered pool. Its low byte counts the turns and the rolls of its last round, in four bits
/// each, so counts can be added as one number. The bits above are its place, in its mover's own terms.
using PackedPiece = std::uint32_t;
inline constexpr unsigned kCountBits = 8;
inline constexpr PackedPiece kCountsMask = (1U << kCountBits) - 1;
inline constexpr PackedPiece kOneTurn = 16;
static_assert(kRound < kOneTurn);

/// A PackedPiece on a ByteBoard.
struct BytePiece {
  std::uint8_t counts = 0;
  std::uint8_t sixes = 0;  ///< in this turn, if a third cancels it
  std::uint8_t began_on = 0;
  std::uint8_t square = 0;
};

/// Where runs of rolls lead. A piece's place is the start of its row, and a run is a column, as a number in
/// base `range` below 256. An entry is a PackedPiece that counts the run alone.
struct RollTable {
  std::size_t run = 0;  ///< from 1 to 3 rolls
  std::uint16_t range = 0;
  const PackedPiece* entries = nullptr;
  unsigned count_bits = kCountBits;  ///< more if its pieces need more room for their turns
};

/// Where the rolls of piece `at` begin, when each row of pieces has its own kRound rows of rolls.
constexpr std::size_t first_roll(std::size_t at) { return ((at - (at % kRow)) * kRound) + (at % kRow); }

/// The most pieces that one call of `move` takes.
inline constexpr std::size_t kMostPieces = 1024;

struct Kernels {
  /// Each fills `size` bytes, a multiple of three rows, with faces counted from 0.
  void (*throw_fair)(Lanes& lanes, const FairDie& die, std::uint8_t* faces, std::size_t size);
  void (*throw_loaded)(Lanes& lanes, const LoadedDie& die, std::uint8_t* faces, std::size_t size);

  /// Moves `count` pieces, whole rows of them, by `steps` runs of `count` rolls. Adds those that have
  /// finished after step s to `finished[s]`. Packs those still playing at `playing`, which is at or
  /// before `pieces`, and returns how many they are.
  std::size_t (*move)(const ByteBoard& board, const std::uint8_t* rolls, std::size_t steps,
                      std::uint8_t* pieces, std::size_t count, std::uint8_t* playing,
                      std::uint64_t* finished);

  /// Moves `count` BytePieces, whole rows of them, `steps` times by the rolls at `first_roll`.
  void (*move_counting)(const ByteBoard& board, const std::uint8_t* rolls, std::size_t steps,
                        PackedPiece* pieces, std::size_t count);

  /// The same for a whole round on a table, whose rolls it may overwrite.
  void (*move_by_table)(const RollTable& table, std::uint8_t* rolls, PackedPiece* pieces, std::size_t count);

  /// A bit for each of kRow pieces, the last lowest: whether it is `least` or more.
  std::uint64_t (*at_least)(const PackedPiece* pieces, PackedPiece least);
};

Kernels scalar_kernels();
/// Each swaps in its kernels for the widest vectors that this processor has.
void use_vector_dice(Kernels& kernels);
void use_vector_moves(Kernels& kernels);

inline Kernels best_kernels() {
  Kernels kernels = scalar_kernels();
  use_vector_dice(kernels);
  use_vector_moves(kernels);
  return kernels;
}

/// The next row of the lanes.
std::array<std::uint64_t, kLanes> next_row(Lanes& lanes);

}  // namespace chutes
