// The moves of scalar_kernels.cpp in Highway. This file is compiled once for each vector target.
#include <array>
#include <bit>
#include <type_traits>

#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/vector_moves.cpp"
#include <hwy/foreach_target.h>  // before any other of Highway's

#include "sim/kernels/vector_rows.h"

HWY_BEFORE_NAMESPACE();
namespace chutes::HWY_NAMESPACE {
namespace {

#if CHUTES_HAS_VECTORS

constexpr std::size_t kChunksAHalf = 128 / ByteBoard::kChunk;

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL

constexpr std::size_t kChunksAStep = kChunksAHalf;

// Highway 1.0.3 has no byte permutation across a whole vector, and compresses bytes through memory.

template <std::size_t kChunks>
HWY_INLINE Bytes look_up(const ByteBoard& board, Bytes targets) {
  const auto row = [&](std::size_t number)
                       HWY_ATTR { return hn::Load(kBytes, &board.landing[number * kRow]).raw; };
  const __m512i low = _mm512_permutex2var_epi8(row(0), targets.raw, row(1));
  if constexpr (kChunks <= kChunksAHalf) return {low};
  const __m512i high = _mm512_permutex2var_epi8(row(2), targets.raw, row(3));
  return {_mm512_mask_blend_epi8(_mm512_movepi8_mask(targets.raw), low, high)};
}

HWY_INLINE std::uint8_t* pack_chosen(const std::uint8_t* bytes, std::uint64_t chosen, std::uint8_t* out) {
  hn::StoreU(Bytes{_mm512_maskz_compress_epi8(chosen, hn::LoadU(kBytes, bytes).raw)}, kBytes, out);
  return out + std::popcount(chosen);
}

#else

constexpr std::size_t kChunksAStep = 1;

/// A shuffle gives 0 for a negative index, so the chunks up to a target's own all take part. They are
/// chained so that their XOR is its entry.
template <std::size_t kChunks>
HWY_INLINE Bytes look_up(const ByteBoard& board, Bytes targets) {
  const hn::RebindToSigned<decltype(kBytes)> signs;
  auto index = hn::BitCast(signs, targets);
  Bytes found = hn::Zero(kBytes);
  HWY_UNROLL(16)
  for (std::size_t chunk = 0; chunk < kChunks; ++chunk) {
    if (chunk == kChunksAHalf) index = hn::BitCast(signs, targets ^ hn::Set(kBytes, 0x80));
    // Only x86 ignores an index's middle bits.
    const Bytes masked = hn::BitCast(kBytes, index) & hn::Set(kBytes, HWY_ARCH_X86 ? 0xFF : 0x8F);
    const Bytes table = hn::LoadDup128(kBytes, &board.chained[chunk * ByteBoard::kChunk]);
    found = found ^ hn::TableLookupBytesOr0(table, masked);
    index = hn::SaturatedSub(index, hn::Set(signs, ByteBoard::kChunk));
  }
  return found;
}

/// For each choice among eight bytes, the shuffle that brings the chosen to the front.
constexpr auto kPackings = [] {
  std::array<std::array<std::uint8_t, 8>, 256> packings{};
  for (unsigned chosen = 0; chosen < packings.size(); ++chosen) {
    for (unsigned bits = chosen, at = 0; bits != 0; bits &= bits - 1) {
      packings[chosen][at++] = static_cast<std::uint8_t>(std::countr_zero(bits));
    }
  }
  return packings;
}();

HWY_INLINE std::uint8_t* pack_chosen(const std::uint8_t* bytes, std::uint64_t chosen, std::uint8_t* out) {
  const hn::Full64<std::uint8_t> eight;
  for (std::size_t at = 0; at < kWidth; at += 8) {
    const auto choice = static_cast<std::uint8_t>(chosen >> at);
    hn::StoreU(hn::TableLookupBytes(hn::LoadU(eight, bytes + at), hn::LoadU(eight, kPackings[choice].data())),
               eight, out);
    out += std::popcount(choice);
  }
  return out;
}

#endif

/// A piece that has ended is past every target, so it stays.
template <std::size_t kChunks>
HWY_INLINE Bytes moved(const ByteBoard& board, Bytes last_target, Bytes squares, Bytes rolls) {
  const Bytes targets = hn::SaturatedAdd(squares, rolls);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return hn::IfThenElse(targets > last_target, squares, look_up<kChunks>(board, targets));
#else
  return hn::IfThenElse(hn::Min(targets, last_target) == targets, look_up<kChunks>(board, targets), squares);
#endif
}

/// Calls `kernel` with the board's number of chunks as a constant, rounded up to one that `look_up` has.
template <std::size_t kChunks = kChunksAStep, class Kernel>
HWY_INLINE void with_chunks(const ByteBoard& board, Kernel kernel) {
  if constexpr (kChunks < 2 * kChunksAHalf) {
    if (board.last_target >= kChunks * ByteBoard::kChunk) {
      with_chunks<kChunks + kChunksAStep>(board, kernel);
      return;
    }
  }
  kernel(std::integral_constant<std::size_t, kChunks>());
}

/// Moves every piece by kSteps runs of rolls, and adds those that have finished after each.
template <std::size_t kChunks, std::size_t kSteps>
void step(const ByteBoard& HWY_RESTRICT board, const std::uint8_t* HWY_RESTRICT rolls,
          std::uint8_t* HWY_RESTRICT pieces, std::size_t count, std::uint64_t* finished) {
  const Bytes last_target = hn::Set(kBytes, board.last_target);
  std::array<std::uint64_t, kSteps> counts{};
  for (std::size_t at = 0; at < count; at += kWidth) {
    Bytes squares = hn::LoadU(kBytes, pieces + at);
    HWY_UNROLL(4)
    for (std::size_t run = 0; run < kSteps; ++run) {
      squares = moved<kChunks>(board, last_target, squares, hn::LoadU(kBytes, rolls + (run * count) + at));
      counts[run] += hn::CountTrue(kBytes, squares == hn::Set(kBytes, ByteBoard::kFinished));
    }
    hn::StoreU(squares, kBytes, pieces + at);
  }
  for (std::size_t run = 0; run < kSteps; ++run) finished[run] += counts[run];
}

std::size_t move(const ByteBoard& board, const std::uint8_t* rolls, std::size_t steps, std::uint8_t* pieces,
                 std::size_t count, std::uint8_t* playing, std::uint64_t* finished) {
  with_chunks(board, [&](auto chunks) HWY_ATTR {
    constexpr std::size_t kAtOnce = 3;
    std::size_t at = 0;
    for (; at + kAtOnce <= steps; at += kAtOnce) {
      step<chunks, kAtOnce>(board, rolls + (at * count), pieces, count, finished + at);
    }
    for (; at < steps; ++at) step<chunks, 1>(board, rolls + (at * count), pieces, count, finished + at);
  });

  std::uint8_t* out = playing;
  for (std::size_t at = 0; at < count; at += kWidth) {
    const auto still_playing = hn::LoadU(kBytes, pieces + at) < hn::Set(kBytes, ByteBoard::kFinished);
    out = pack_chosen(pieces + at, bits_of(kBytes, still_playing), out);
  }
  return out - playing;
}

/// One vector of BytePieces. Those that have ended keep their square and their counts, and nothing else.
template <std::size_t kChunks>
void count_steps(const ByteBoard& board, const std::uint8_t* rolls, std::size_t steps, std::uint8_t* pieces) {
  const Bytes last_target = hn::Set(kBytes, board.last_target);
  const Bytes finished = hn::Set(kBytes, ByteBoard::kFinished);
  const Bytes one_six = hn::Set(kBytes, board.cancels ? 1 : 0);
  Bytes counts;
  Bytes sixes;
  Bytes began_on;
  Bytes squares;
  hn::LoadInterleaved4(kBytes, pieces, counts, sixes, began_on, squares);
  counts = hn::Zero(kBytes);
  for (std::size_t step = 0; step < steps; ++step) {
    const Bytes roll = hn::LoadU(kBytes, rolls + (step * kRow));
    const auto playing = squares < finished;
    const auto six = hn::And(playing, roll == hn::Set(kBytes, board.six));
    const auto third_six = hn::And(six, sixes == hn::Set(kBytes, 2));
    const auto again = hn::AndNot(third_six, six);
    squares = hn::IfThenElse(third_six, began_on, moved<kChunks>(board, last_target, squares, roll));
    const Bytes added = hn::IfThenElse(hn::AndNot(squares == finished, again), hn::Set(kBytes, 1),
                                       hn::Set(kBytes, kOneTurn + 1));
    counts = counts + hn::IfThenElseZero(playing, added);
    sixes = hn::IfThenElseZero(again, sixes + one_six);
    began_on = hn::IfThenElse(again, began_on, squares);
  }
  hn::StoreInterleaved4(counts, sixes, began_on, squares, kBytes, pieces);
}

void move_counting(const ByteBoard& board, const std::uint8_t* rolls, std::size_t steps, PackedPiece* pieces,
                   std::size_t count) {
  with_chunks(board, [&](auto chunks) HWY_ATTR {
    for (std::size_t at = 0; at < count; at += kWidth) {
      count_steps<chunks>(board, rolls + first_roll(at), steps, reinterpret_cast<std::uint8_t*>(pieces + at));
    }
  });
}

/// Turns each run of a row's rolls into its column. That fits in a byte, so two share a 16-bit product.
template <std::size_t kRun>
HWY_INLINE void find_columns(std::uint8_t* rolls, Draws range) {
  for (std::size_t at = 0; kRun > 1 && at < kRow; at += kWidth) {
    for (std::size_t first = 0; first < kRound; first += kRun) {
      Draws columns = hn::BitCast(kDraws, hn::LoadU(kBytes, rolls + at + (first * kRow)));
      for (std::size_t step = first + 1; step < first + kRun; ++step) {
        columns = (columns * range) + hn::BitCast(kDraws, hn::LoadU(kBytes, rolls + at + (step * kRow)));
      }
      hn::StoreU(hn::BitCast(kBytes, columns), kBytes, rolls + at + (first / kRun * kRow));
    }
  }
}

template <std::size_t kRun>
void move_by_runs(const RollTable& table, std::uint8_t* rolls, PackedPiece* pieces, std::size_t count) {
  const hn::Rebind<std::uint8_t, decltype(kPieces)> narrow;
  const hn::RebindToSigned<decltype(kPieces)> offsets;
  const PackedPiece* const entries = table.entries;
  const auto count_bits = static_cast<int>(table.count_bits);
  const PackedPiece counts_mask = (1U << table.count_bits) - 1;
  for (PackedPiece* row = pieces; row < pieces + count; row += kRow, rolls += kRound * kRow) {
    find_columns<kRun>(rolls, hn::Set(kDraws, table.range));
    for (std::size_t run = 0; run < kRound / kRun; ++run) {
      for (std::size_t at = 0; at < kRow; at += hn::Lanes(kPieces)) {
        const auto before = hn::LoadU(kPieces, row + at);
        const auto index = hn::ShiftRightSame(before, count_bits) +
                           hn::PromoteTo(kPieces, hn::LoadU(narrow, rolls + (run * kRow) + at));
        const auto counts = before & hn::Set(kPieces, run == 0 ? 0 : counts_mask);
        hn::StoreU(hn::GatherIndex(kPieces, entries, hn::BitCast(offsets, index)) + counts, kPieces,
                   row + at);
      }
    }
  }
}

void move_by_table(const RollTable& table, std::uint8_t* rolls, PackedPiece* pieces, std::size_t count) {
  constexpr std::array kByRun{move_by_runs<1>, move_by_runs<2>, move_by_runs<3>};
  kByRun[table.run - 1](table, rolls, pieces, count);
}

std::uint64_t at_least(const PackedPiece* pieces, PackedPiece least) {
  std::uint64_t below = 0;
  HWY_UNROLL(16)
  for (std::size_t at = 0; at < kRow; at += hn::Lanes(kPieces)) {
    const auto is_below = hn::Reverse(kPieces, hn::LoadU(kPieces, pieces + at)) < hn::Set(kPieces, least);
    below = (below << hn::Lanes(kPieces)) | bits_of(kPieces, is_below);
  }
  return ~below;
}

void put_into(Kernels& kernels) {
  kernels.move = move;
  kernels.move_counting = move_counting;
  kernels.move_by_table = move_by_table;
  kernels.at_least = at_least;
}

#else

void put_into(Kernels& /*scalar*/) {}

#endif

}  // namespace
}  // namespace chutes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chutes {

HWY_EXPORT(put_into);

void use_vector_moves(Kernels& kernels) { HWY_DYNAMIC_DISPATCH(put_into)(kernels); }

}  // namespace chutes
#endif
