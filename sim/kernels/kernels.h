// The inner loops of the fast engine. scalar_kernels.cpp defines what they compute;
// the vector_ files compute the same bytes on every vector target.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "sim/kernels/race_lanes.h"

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

  /// A row apart.
  void write_faces(std::uint32_t draw, std::uint8_t* first) const {
    for (std::size_t digit = 0; digit < kFacesADraw; ++digit) {
      draw = (draw % 65536) * faces;
      first[digit * kRow] = static_cast<std::uint8_t>(draw / 65536);
    }
  }

  std::uint16_t faces;
  std::uint16_t outcomes;
  std::uint16_t reject_below;
};

/// By face, for any die that the kernels throw.
struct alignas(16) FaceMarks : std::array<std::uint8_t, FairDie::kMostFaces> {};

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

/// A board whose squares fit in bytes. A piece's target is its byte plus its roll, where the least roll
/// counts as 0. Bytes past `last_target` never move, so they serve as marks.
struct ByteBoard {
  static constexpr std::uint8_t kStuck = 255;
  static constexpr std::uint8_t kNoSix = 255;
  /// A small board's squares are shifted to end here, so that the top bit of a target tells that it stays.
  static constexpr std::uint8_t kLastSmallTarget = 127;
  static constexpr std::size_t kSlots = 16;

  /// Targets that do not lead to the square that the roll names, each in the slot of its low four bits.
  struct Layer {
    std::array<std::uint8_t, kSlots> targets{};
    std::array<std::uint8_t, kSlots> landings{};
  };

  [[nodiscard]] std::uint8_t finished() const { return finish; }

  alignas(kRow) std::array<std::uint8_t, 256> landing{};  ///< by target
  std::array<Layer, 256 / kSlots> layers{};               ///< `landing` again, for shuffles
  std::size_t layer_count = 0;
  std::size_t in_last_layer = 0;  ///< the slots in use
  std::uint8_t last_slot = 0;     ///< one of those
  std::uint8_t square_zero = 0;   ///< its byte
  std::uint8_t least_roll = 1;    ///< modulo 256
  std::uint8_t finish = 0;
  std::uint8_t last_target = 0;
  std::uint8_t six = kNoSix;  ///< the roll that rolls again
  bool cancels = false;
};

/// The rolls of some pieces, which fill whole rows: `steps` runs of `count` rolls.
struct Rolls {
  std::uint8_t* faces = nullptr;
  std::size_t steps = 0;
  std::size_t count = 0;

  [[nodiscard]] std::uint8_t* of_step(std::size_t step) const { return faces + (step * count); }
};

/// The most pieces that one call of a kernel takes.
inline constexpr std::size_t kMostPieces = 1024;
/// Pieces that need to know their game come in pools of this size.
inline constexpr std::size_t kPoolGames = 4096;
/// A tag is a piece's game times this. Once it has ended, its rolls in that round are added; none if it is
/// stuck.
inline constexpr std::uint16_t kTagsAGame = 16;
static_assert(kRound < kTagsAGame && kPoolGames * kTagsAGame <= 65536);

/// A field of each piece of a pool, with room for a row past the last. The rest of the padding keeps columns
/// from lying a whole page apart, where a store to one would hold up a load from another.
template <class Field>
struct alignas(kRow) Column : std::array<Field, kPoolGames + (11 * kRow)> {};

/// Numbered pieces on a ByteBoard.
struct NumberedPieces {
  Column<std::uint8_t> squares;
  Column<std::uint16_t> tags;
  // These three are used only if a six rolls again.
  Column<std::uint8_t> extra_rolls;  ///< that did not end a turn
  Column<std::uint8_t> sixes;        ///< in this turn, if a third cancels it
  Column<std::uint8_t> began_on;
  std::size_t playing = 0;

  Column<std::uint16_t> ended_tags;
  Column<std::uint8_t> ended_extra_rolls;
  std::size_t ended = 0;
};

/// Where rolls, or pairs of them, lead. A piece's row begins at its place times `scale`. An entry
/// is a place, and below that the counts of getting there: the rolls, plus kOneTurn for each turn.
struct RollTable {
  static constexpr std::uint32_t kOneTurn = 16;

  const std::uint32_t* entries = nullptr;
  unsigned count_bits = 0;
  std::uint32_t scale = 1;
  std::uint32_t finish = 0;  ///< its place; stuck pieces have a higher one
};

/// Numbered pieces on a RollTable. A record is a game, and below that counts: all turns, and the last round's
/// rolls.
struct TablePieces {
  static constexpr unsigned kGameShift = 20;

  /// Appends it to those playing, which end at or before `at`, or to those that have ended.
  void sort_out(std::size_t at, std::uint32_t finish) {
    const std::uint32_t without_rolls = records[at] - (records[at] % RollTable::kOneTurn);
    if (places[at] < finish) {
      places[playing] = places[at];
      records[playing++] = without_rolls;
    } else {
      ended_records[ended++] = places[at] == finish ? records[at] : without_rolls;
    }
  }

  Column<std::uint32_t> places;
  Column<std::uint32_t> records;
  std::size_t playing = 0;

  Column<std::uint32_t> ended_records;  ///< with no rolls if it is stuck
  std::size_t ended = 0;
};

/// Races with captures on a ByteBoard. A piece that has finished stands its place, from 1, past `finished()`.
struct ByteRaces {
  static constexpr std::size_t kMostSeats = 20;
  /// Where a captured piece goes.
  enum class Sent : std::uint8_t { kHome, kToTheMover, kBack };

  std::size_t seats = 0;
  std::size_t size = 0;
  Sent sent = Sent::kHome;
  std::uint8_t back = 0;
  std::array<std::uint8_t, kMostSeats> homes{};     ///< where each seat starts, and is safe
  std::array<std::uint8_t*, kMostSeats> squares{};  ///< by seat, and then like the rest by race
  std::uint8_t* finishers = nullptr;
  std::uint16_t* turns = nullptr;  ///< these two count up to the first finish
  std::uint16_t* captures = nullptr;
};

/// A piece's rolls or turns, if they are few.
using Length = std::int16_t;
inline constexpr Length kNeverFinishes = INT16_MAX;

struct Kernels {
  /// Each fills `size` bytes, a multiple of three rows, with faces counted from 0.
  void (*throw_fair)(Lanes& lanes, const FairDie& die, std::uint8_t* faces, std::size_t size);
  void (*throw_loaded)(Lanes& lanes, const LoadedDie& die, std::uint8_t* faces, std::size_t size);
  /// Turns each two steps into one, whose rolls are theirs as a number in base `range`, which is at most 16.
  void (*pair_rolls)(Rolls rolls, std::uint16_t range);

  /// Moves `pieces`, and adds those that have finished after step s to `finished[s]`.
  void (*move)(const ByteBoard& board, Rolls rolls, std::uint8_t* pieces, std::uint64_t* finished);
  /// Moves the pieces from `first` on, and appends each to those playing, which end at or before `first`, or
  /// to those that have ended.
  void (*move_numbered)(const ByteBoard& board, Rolls rolls, std::size_t first, NumberedPieces& pieces);
  /// The same by a table, with a look-up for each step of `rolls`.
  void (*move_by_table)(const RollTable& table, Rolls rolls, std::size_t first, TablePieces& pieces);
  /// Plays a round of turns, with each seat's own rolls, in the races from `first` on.
  void (*move_races)(const ByteBoard& board, const Rolls* rolls, std::size_t first, const ByteRaces& races);

  /// Of `count` races from `first` on, in whole rows, appends each that has two pieces playing to the `size`
  /// that end at or before `first`, and the others to `decided`.
  void (*sort_races)(ByteRaces& races, std::size_t first, std::size_t count, ByteRaces& decided);
  /// Copies the bytes below `limit`, of whole rows, and returns how many they are. It may write a row past
  /// them. `out` may be at or before `bytes`.
  std::size_t (*copy_below)(const std::uint8_t* bytes, std::size_t count, std::uint8_t limit,
                            std::uint8_t* out);
  /// From each seat's turns in a row of races, fills a row of places for each seat, and then a row of
  /// winners. Both are from 0, and `seats` where there is none.
  void (*rank)(const Length* const* turns, std::size_t seats, std::size_t first, Length* places);

  /// Takes a step in each lane in use, by its roll.
  void (*step_races)(RaceLanes& lanes, const std::uint16_t* rolls);
  void (*find_leaders)(RaceLanes& lanes);
  /// Replaces each face, of whole rows, by its mark.
  void (*mark_faces)(const FaceMarks& marks, std::uint8_t* faces, std::size_t size);
};

Kernels scalar_kernels();
/// Those for the widest vectors that this processor has.
Kernels best_kernels();
/// Those for AVX2, if the best are wider. Some processors slow down for wider vectors.
std::optional<Kernels> narrower_kernels();

/// The next row of the lanes.
std::array<std::uint64_t, kLanes> next_row(Lanes& lanes);

}  // namespace chutes
