// The dice of scalar_kernels.cpp in Highway. This file is compiled once for each vector target.
#include <array>
#include <bit>

#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/vector_dice.cpp"
#include <hwy/foreach_target.h>  // before any other of Highway's

#include "sim/kernels/vector_rows.h"

HWY_BEFORE_NAMESPACE();
namespace chutes::HWY_NAMESPACE {
namespace {

#if CHUTES_HAS_VECTORS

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
    const Words d = d_ ^ b_;
    b_ = hn::Xor3(a_, b_, c_);
    c_ = hn::Xor3(a_, c_, shifted);
    a_ = a_ ^ d;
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
  const Draws high_base = hn::ShiftLeft<8>(base);  // puts a face in the high byte
  const Draws outcomes = hn::Set(kDraws, die.outcomes);
  for (std::size_t byte = 0; byte < kRow; byte += kWidth) {
    Slice slice(lanes, byte);
    for (std::size_t at = byte; at < size; at += FairDie::kFacesADraw * kRow) {
      Draws even = hn::BitCast(kDraws, slice.next());
      Draws odd = hn::BitCast(kDraws, slice.next());
      const Draws least = hn::Min(even * outcomes, odd * outcomes);
      if (HWY_UNLIKELY(!hn::AllFalse(kDraws, least < hn::Set(kDraws, die.reject_below)))) {
        even = accepted(even, die, lanes.spare + at);
        odd = accepted(odd, die, lanes.spare + at + 1);
      }
      for (std::size_t digit = 0; digit < FairDie::kFacesADraw; ++digit) {
        const Draws pairs =
            hn::OrAnd(hn::MulHigh(even, base), hn::MulHigh(odd, high_base), hn::Set(kDraws, 0xFF00));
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

void put_into(Kernels& kernels) {
  kernels.throw_fair = throw_fair;
  kernels.throw_loaded = throw_loaded;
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

void use_vector_dice(Kernels& kernels) { HWY_DYNAMIC_DISPATCH(put_into)(kernels); }

}  // namespace chutes
#endif
