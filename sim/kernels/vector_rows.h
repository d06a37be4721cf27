// The vectors that the kernels use. Highway includes this once for each target, by toggling its guard.
#if defined(CHUTES_VECTOR_ROWS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHUTES_VECTOR_ROWS_H
#undef CHUTES_VECTOR_ROWS_H
#else
#define CHUTES_VECTOR_ROWS_H
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>

#include "sim/kernels/kernels.h"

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
inline constexpr hn::Repartition<PackedPiece, decltype(kBytes)> kPieces;
inline constexpr std::size_t kWidth = hn::MaxLanes(kBytes);
using Bytes = hn::Vec<decltype(kBytes)>;
using Draws = hn::Vec<decltype(kDraws)>;
using Words = hn::Vec<decltype(kWords)>;

template <class Tag, class Mask>
HWY_INLINE std::uint64_t bits_of(Tag tag, Mask mask) {
  std::array<std::uint8_t, sizeof(std::uint64_t)> bits{};
  hn::StoreMaskBits(tag, mask, bits.data());
  return std::bit_cast<std::uint64_t>(bits);
}

}  // namespace chutes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
