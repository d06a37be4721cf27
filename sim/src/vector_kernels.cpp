// The kernels of scalar_kernels.cpp in Highway. This file is compiled once for each vector target.
#include <bit>
#include <cstring>
#include <utility>

#include "kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vector_kernels.cpp"
#include <hwy/foreach_target.h>  // before highway.h, which it includes again for each target
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chutes::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || HWY_HAVE_SCALABLE || \
    HWY_TARGET == HWY_SVE_256 || HWY_TARGET == HWY_SVE2_128

Kernels target_kernels() { return scalar_kernels(); }

#else

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint8_t, kRow> kBytes;
constexpr hn::Repartition<std::uint16_t, decltype(kBytes)> kDraws;
constexpr hn::Repartition<std::uint64_t, decltype(kBytes)> kWords;
constexpr std::size_t kWidth = hn::MaxLanes(kBytes);
using Bytes = hn::Vec<decltype(kBytes)>;
using Draws = hn::Vec<decltype(kDraws)>;
using Words = hn::Vec<decltype(kWords)>;

template <class Tag, class Mask>
HWY_INLINE std::uint64_t bits_of(Tag tag, Mask mask) {
  std::array<std::uint8_t, sizeof(std::uint64_t)> bits{};
  hn::StoreMaskBits(tag, mask, bits.data());
  return std::bit_cast<std::uint64_t>(bits);
}

/// The generators whose bytes lie in one vector's slice of each row.
class Slice {
 public:
  HWY_INLINE Slice(const Lanes& lanes, std::size_t byte)
      : lane_(byte / sizeof(std::uint64_t)),
        a_(hn::Load(kWords, &lanes.words[0][lane_])),
        b_(hn::Load(kWords, &lanes.words[1][lane_])),
        c_(hn::Load(kWords, &lanes.words[2][lane_])),
        d_(hn::Load(kWords, &lanes.words[3][lane_])) {}

  HWY_INLINE Words next() {
    const Words result = hn::RotateRight<64 - 23>(a_ + d_) + a_;
    const Words shifted = hn::ShiftLeft<17>(b_);
    const Words c = c_ ^ a_;
    const Words d = d_ ^ b_;
    b_ = b_ ^ c;
    a_ = a_ ^ d;
    c_ = c ^ shifted;
    d_ = hn::RotateRight<64 - 45>(d);
    return result;
  }

  HWY_INLINE void store(Lanes& lanes) const {
    hn::Store(a_, kWords, &lanes.words[0][lane_]);
    hn::Store(b_, kWords, &lanes.words[1][lane_]);
    hn::Store(c_, kWords, &lanes.words[2][lane_]);
    hn::Store(d_, kWords, &lanes.words[3][lane_]);
  }

 private:
  std::size_t lane_;
  Words a_, b_, c_, d_;
};

/// Replaces the draws that would bias the die; the first of them is at `place`.
HWY_INLINE Draws accepted(Draws draws, const FairDie& die, std::uint64_t place) {
  const auto rejected = draws * hn::Set(kDraws, die.outcomes) < hn::Set(kDraws, die.reject_below);
  if (HWY_LIKELY(hn::AllFalse(kDraws, rejected))) return draws;
  for (std::uint64_t bits = bits_of(kDraws, rejected); bits != 0; bits &= bits - 1) {
    const auto lane = static_cast<std::uint16_t>(std::countr_zero(bits));
    // A draw of 0 is always among the rejected.
    const Draws fresh = hn::Set(kDraws, die.accepted(0, place + (std::uint64_t{2} * lane)));
    draws = hn::IfThenElse(hn::Iota(kDraws, 0) == hn::Set(kDraws, lane), fresh, draws);
  }
  return draws;
}

void throw_fair(Lanes& lanes, const FairDie& fair_die, std::uint8_t* HWY_RESTRICT faces, std::size_t size) {
  const FairDie die = fair_die;
  const Draws base = hn::Set(kDraws, die.faces);
  for (std::size_t byte = 0; byte < kRow; byte += kWidth) {
    Slice slice(lanes, byte);
    for (std::size_t at = byte; at < size; at += FairDie::kFacesADraw * kRow) {
      Draws even = accepted(hn::BitCast(kDraws, slice.next()), die, lanes.spare + at);
      Draws odd = accepted(hn::BitCast(kDraws, slice.next()), die, lanes.spare + at + 1);
      for (std::size_t digit = 0; digit < FairDie::kFacesADraw; ++digit) {
        const Draws pairs = hn::MulHigh(even, base) | hn::ShiftLeft<8>(hn::MulHigh(odd, base));
        hn::StoreU(hn::BitCast(kBytes, pairs), kBytes, faces + at + (digit * kRow));
        even = even * base;
        odd = odd * base;
      }
    }
    slice.store(lanes);
  }
  lanes.spare += size;
}

/// One byte of each column, as a table to shuffle.
template <class ByteOf>
HWY_INLINE Bytes column_table(const LoadedDie& die, ByteOf byte_of) {
  HWY_ALIGN std::array<std::uint8_t, LoadedDie::kColumns> table{};
  for (std::size_t column = 0; column < table.size(); ++column) {
    table[column] = static_cast<std::uint8_t>(byte_of(die.columns[column], column));
  }
  return hn::LoadDup128(kBytes, table.data());
}

void throw_loaded(Lanes& lanes, const LoadedDie& die, std::uint8_t* HWY_RESTRICT faces, std::size_t size) {
  const Bytes aliases =
      column_table(die, [](const AliasColumn& column, std::size_t) { return column.alias; });
  const Bytes highs = column_table(die, [](const AliasColumn& column, std::size_t) {
    return column.threshold >> (LoadedDie::kSpareBits + 4);
  });
  // With the column's number in the low bits, a whole byte of the draw can be compared.
  const Bytes lows = column_table(die, [](const AliasColumn& column, std::size_t number) {
    return ((column.threshold >> LoadedDie::kSpareBits) * LoadedDie::kColumns) + number;
  });
  for (std::size_t byte = 0; byte < kRow; byte += kWidth) {
    Slice slice(lanes, byte);
    for (std::size_t at = byte; at < size; at += kRow) {
      const Bytes high = hn::BitCast(kBytes, slice.next());
      const Bytes low = hn::BitCast(kBytes, slice.next());
      const Bytes column = low & hn::Set(kBytes, LoadedDie::kColumns - 1);
      const Bytes high_threshold = hn::TableLookupBytes(highs, column);
      const Bytes low_threshold = hn::TableLookupBytes(lows, column);
      const auto level = high == high_threshold;
      const auto below = hn::Or(high < high_threshold, hn::And(level, low < low_threshold));
      hn::StoreU(hn::IfThenElse(below, column, hn::TableLookupBytes(aliases, column)), kBytes, faces + at);
      const auto tied = hn::And(level, low == low_threshold);
      if (HWY_LIKELY(hn::AllFalse(kBytes, tied))) continue;
      HWY_ALIGN std::array<std::uint8_t, 2 * kWidth> draws{};
      hn::Store(high, kBytes, draws.data());
      hn::Store(low, kBytes, draws.data() + kWidth);
      for (std::uint64_t bits = bits_of(kBytes, tied); bits != 0; bits &= bits - 1) {
        const int lane = std::countr_zero(bits);
        faces[at + lane] = die.face(draws[lane], draws[kWidth + lane], lanes.spare + at + lane);
      }
    }
    slice.store(lanes);
  }
  lanes.spare += size;
}

constexpr std::size_t kChunksAHalf = 128 / ByteBoard::kChunk;

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL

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

/// Moves every piece once, and returns how many have finished.
template <std::size_t kChunks>
std::uint64_t step(const ByteBoard& board, const std::uint8_t* HWY_RESTRICT rolls,
                   std::uint8_t* HWY_RESTRICT pieces, std::size_t count) {
  const Bytes last_target = hn::Set(kBytes, board.last_target);
  std::uint64_t finished = 0;
  for (std::size_t at = 0; at < count; at += kWidth) {
    const Bytes before = hn::LoadU(kBytes, pieces + at);
    const Bytes targets = hn::SaturatedAdd(before, hn::LoadU(kBytes, rolls + at));
    const Bytes after =
        hn::IfThenElse(hn::Min(targets, last_target) == targets, look_up<kChunks>(board, targets), before);
    hn::StoreU(after, kBytes, pieces + at);
    finished += hn::CountTrue(kBytes, after == hn::Set(kBytes, ByteBoard::kFinished));
  }
  return finished;
}

template <std::size_t... kLastChunks>
constexpr auto steps_by_last_chunk(std::index_sequence<kLastChunks...> /*unused*/) {
  return std::array{&step<kLastChunks + 1>...};
}

std::size_t move(const ByteBoard& board, const std::uint8_t* rolls, std::size_t steps, std::uint8_t* pieces,
                 std::size_t count, std::uint8_t* playing, std::uint64_t* finished) {
  static constexpr auto kSteps = steps_by_last_chunk(std::make_index_sequence<2 * kChunksAHalf>());
  const auto step_once = kSteps[board.last_target / ByteBoard::kChunk];
  for (std::size_t at = 0; at < steps; ++at)
    finished[at] += step_once(board, rolls + (at * count), pieces, count);
  std::uint8_t* out = playing;
  for (std::size_t at = 0; at < count; at += kWidth) {
    const auto still_playing = hn::LoadU(kBytes, pieces + at) < hn::Set(kBytes, ByteBoard::kStuck);
    out = pack_chosen(pieces + at, bits_of(kBytes, still_playing), out);
  }
  return out - playing;
}

Kernels target_kernels() { return {throw_fair, throw_loaded, move}; }

#endif

}  // namespace
}  // namespace chutes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chutes {

HWY_EXPORT(target_kernels);

Kernels best_kernels() { return HWY_DYNAMIC_DISPATCH(target_kernels)(); }

}  // namespace chutes
#endif
