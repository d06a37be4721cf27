// The vectors that the kernels use. Highway includes this once for each target, by toggling its guard.
#if defined(CHUTES_VECTOR_ROWS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHUTES_VECTOR_ROWS_H
#undef CHUTES_VECTOR_ROWS_H
#else
#define CHUTES_VECTOR_ROWS_H
#endif

#include <hwy/highway.h>

#include "sim/kernels/kernels.h"
#include "sim/kernels/packings.h"

// Targets with one lane, or with vectors whose size is unknown until they run, keep the scalar kernels.
#undef CHUTES_HAS_VECTORS
#define CHUTES_HAS_VECTORS                                                       \
  (HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128 && !HWY_HAVE_SCALABLE && \
   HWY_TARGET != HWY_SVE_256 && HWY_TARGET != HWY_SVE2_128)

#if CHUTES_HAS_VECTORS
HWY_BEFORE_NAMESPACE();
namespace chutes::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<std::uint8_t, kRow> kBytes;
inline constexpr hn::Repartition<std::uint16_t, decltype(kBytes)> kDraws;
inline constexpr hn::Repartition<std::uint64_t, decltype(kBytes)> kWords;
inline constexpr std::size_t kWidth = hn::MaxLanes(kBytes);
inline constexpr std::uint64_t kEveryLane = ~std::uint64_t{0} >> (64 - kWidth);
using Bytes = hn::Vec<decltype(kBytes)>;
using Chosen = hn::Mask<decltype(kBytes)>;
using Draws = hn::Vec<decltype(kDraws)>;
using Words = hn::Vec<decltype(kWords)>;

HWY_INLINE Bytes all(std::uint8_t byte) { return hn::Set(kBytes, byte); }
HWY_INLINE Bytes load(const std::uint8_t* bytes) { return hn::LoadU(kBytes, bytes); }
HWY_INLINE void store(Bytes bytes, std::uint8_t* place) { hn::StoreU(bytes, kBytes, place); }

/// Adds 1 to the chosen lanes.
template <class Vector, class Mask>
HWY_INLINE Vector counted(Vector counts, Mask chosen) {
  const hn::DFromV<Vector> tag;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return hn::IfThenElse(chosen, counts + hn::Set(tag, 1), counts);
#else
  return counts - hn::VecFromMask(tag, chosen);
#endif
}

/// Adds each byte to its own one of kWidth sums.
HWY_INLINE void add_to(std::uint16_t* sums, Bytes more) {
  const hn::Half<decltype(kBytes)> half;
  std::uint16_t* const upper = sums + (kWidth / 2);
  hn::StoreU(hn::LoadU(kDraws, sums) + hn::PromoteTo(kDraws, hn::LowerHalf(half, more)), kDraws, sums);
  hn::StoreU(hn::LoadU(kDraws, upper) + hn::PromoteTo(kDraws, hn::UpperHalf(half, more)), kDraws, upper);
}

template <class Tag, class Mask>
HWY_INLINE std::uint64_t bits_of(Tag tag, Mask mask) {
  // No wider than what is stored, or the load would stall.
  hwy::UnsignedFromSize<(hn::MaxLanes(Tag()) + 7) / 8> bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

/// The lanes whose top bit is set. On x86 that is all of a mask that `bits_of` reads.
HWY_INLINE std::uint64_t top_bits(Bytes bytes) {
  return bits_of(kBytes, HWY_ARCH_X86 ? hn::MaskFromVec(bytes) : bytes > all(0x7F));
}

// `pack_chosen` copies the chosen of kWidth fields to `out`, which is not past them, and may write kWidth.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL

// Highway 1.0.3 compresses these through memory.

HWY_INLINE void pack_chosen(const std::uint8_t* fields, std::uint64_t chosen, std::uint8_t* out) {
  store(Bytes{_mm512_maskz_compress_epi8(chosen, load(fields).raw)}, out);
}

HWY_INLINE void pack_chosen(const std::uint16_t* fields, std::uint64_t chosen, std::uint16_t* out) {
  for (std::size_t at = 0; at < kWidth; at += kWidth / 2) {
    const auto choice = static_cast<std::uint32_t>(chosen >> at);
    hn::StoreU(Draws{_mm512_maskz_compress_epi16(choice, hn::LoadU(kDraws, fields + at).raw)}, kDraws, out);
    out += std::popcount(choice);
  }
}

#else

template <class Field>
HWY_INLINE void pack_chosen(const Field* fields, std::uint64_t chosen, Field* out) {
  const hn::FixedTag<Field, 8> eight;
  const hn::Repartition<std::uint8_t, decltype(eight)> bytes;
  HWY_UNROLL(8)
  for (std::size_t at = 0; at < kWidth; at += 8) {
    const auto choice = static_cast<std::uint8_t>(chosen >> at);
    const auto packed = hn::TableLookupBytes(hn::BitCast(bytes, hn::LoadU(eight, fields + at)),
                                             hn::LoadU(bytes, kPackings<Field>[choice].data()));
    hn::StoreU(hn::BitCast(eight, packed), eight, out);
    out += std::popcount(unsigned{choice});
  }
}

#endif

}  // namespace chutes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
