// Looks up a vector of moves on a ByteBoard. Highway includes this once for each target, by toggling its
// guard.
#if defined(CHUTES_VECTOR_BOARD_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHUTES_VECTOR_BOARD_H
#undef CHUTES_VECTOR_BOARD_H
#else
#define CHUTES_VECTOR_BOARD_H
#endif

#include "sim/kernels/vector_rows.h"

#if CHUTES_HAS_VECTORS
HWY_BEFORE_NAMESPACE();
namespace chutes::HWY_NAMESPACE {

struct Moved {
  Bytes squares;
  Chosen stayed;
};

HWY_INLINE Chosen is_at_least(Bytes bytes, Bytes least) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return hn::Not(bytes < least);
#else
  return hn::Max(bytes, least) == bytes;
#endif
}

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL

/// By byte permutations across whole vectors, which Highway 1.0.3 lacks.
template <bool kIsSmall>
class PermutedBoard {
 public:
  HWY_INLINE explicit PermutedBoard(const ByteBoard& board)
      : last_target_(all(board.last_target)),
        rows_{load(board.landing.data()), load(&board.landing[kRow]), load(&board.landing[2 * kRow]),
              load(&board.landing[3 * kRow])} {}

  [[nodiscard]] HWY_INLINE Moved move(Bytes squares, Bytes rolls) const {
    const Bytes targets = hn::SaturatedAdd(squares, rolls);
    __m512i landed = _mm512_permutex2var_epi8(rows_[0].raw, targets.raw, rows_[1].raw);
    if constexpr (!kIsSmall) {
      const __m512i high = _mm512_permutex2var_epi8(rows_[2].raw, targets.raw, rows_[3].raw);
      landed = _mm512_mask_blend_epi8(_mm512_movepi8_mask(targets.raw), landed, high);
    }
    const Chosen stayed = targets > last_target_;
    return {hn::IfThenElse(stayed, squares, Bytes{landed}), stayed};
  }

 private:
  Bytes last_target_;
  std::array<Bytes, 4> rows_;
};

/// Calls `kernel` with the quickest form of the board.
template <class Kernel>
HWY_INLINE void with_vectors(const ByteBoard& board, Kernel kernel) {
  if (board.last_target == ByteBoard::kLastSmallTarget) return kernel(PermutedBoard<true>(board));
  kernel(PermutedBoard<false>(board));
}

#else

/// Gives the layer's landing to each lane whose target it holds.
HWY_INLINE Bytes with_layer(Bytes landed, Bytes targets, Bytes slots, Bytes layer_targets,
                            Bytes layer_landings) {
  return hn::IfThenElse(hn::TableLookupBytes(layer_targets, slots) == targets,
                        hn::TableLookupBytes(layer_landings, slots), landed);
}

class LayeredBoard {
 public:
  HWY_INLINE explicit LayeredBoard(const ByteBoard& board)
      : least_roll_(all(board.least_roll)), past_last_target_(all(board.last_target + 1)), board_(&board) {}

  [[nodiscard]] HWY_INLINE Moved move(Bytes squares, Bytes rolls) const {
    const Bytes targets = hn::SaturatedAdd(squares, rolls);
    const Bytes slots = targets & all(ByteBoard::kSlots - 1);
    Bytes landed = targets + least_roll_;
    for (std::size_t at = 0; at < board_->layer_count; ++at) {
      const ByteBoard::Layer& layer = board_->layers[at];
      landed = with_layer(landed, targets, slots, hn::LoadDup128(kBytes, layer.targets.data()),
                          hn::LoadDup128(kBytes, layer.landings.data()));
    }
    const Chosen stayed = is_at_least(targets, past_last_target_);
    return {hn::IfThenElse(stayed, squares, landed), stayed};
  }

 private:
  Bytes least_roll_;
  Bytes past_last_target_;
  const ByteBoard* board_;
};

/// The same for a small board, with its layers in registers. A last layer of one target needs no shuffles.
template <std::size_t kWholeLayers, bool kHasOneMore>
class SmallBoard {
 public:
  HWY_INLINE explicit SmallBoard(const ByteBoard& board)
      : least_roll_(all(board.least_roll)),
        last_target_(all(board.layers[kWholeLayers].targets[board.last_slot])),
        last_landing_(all(board.layers[kWholeLayers].landings[board.last_slot])) {
    for (std::size_t layer = 0; layer < kWholeLayers; ++layer) {
      targets_[layer] = hn::LoadDup128(kBytes, board.layers[layer].targets.data());
      landings_[layer] = hn::LoadDup128(kBytes, board.layers[layer].landings.data());
    }
  }

  [[nodiscard]] HWY_INLINE Moved move(Bytes squares, Bytes rolls) const {
    const hn::RebindToSigned<decltype(kBytes)> signs;
    const Bytes targets = hn::SaturatedAdd(squares, rolls);
    // Only x86 ignores the middle bits of a shuffle's index.
    const Bytes slots = HWY_ARCH_X86 ? targets : targets & all(ByteBoard::kSlots - 1);
    Bytes landed = targets + least_roll_;
    if constexpr (kHasOneMore) landed = hn::IfThenElse(targets == last_target_, last_landing_, landed);
    for (std::size_t layer = 0; layer < kWholeLayers; ++layer)
      landed = with_layer(landed, targets, slots, targets_[layer], landings_[layer]);
    const Chosen stayed = hn::RebindMask(kBytes, hn::BitCast(signs, targets) < hn::Zero(signs));
    // AVX2's blend reads the top bit alone.
    if constexpr (HWY_TARGET == HWY_AVX2)
      return {hn::IfThenElse(hn::MaskFromVec(targets), squares, landed), stayed};
    return {hn::IfThenElse(stayed, squares, landed), stayed};
  }

 private:
  Bytes least_roll_;
  Bytes last_target_;
  Bytes last_landing_;
  std::array<Bytes, kWholeLayers> targets_;
  std::array<Bytes, kWholeLayers> landings_;
};

/// Calls `kernel` with the quickest form of the board.
template <class Kernel>
HWY_INLINE void with_vectors(const ByteBoard& board, Kernel kernel) {
  // Older targets keep to the general form, which saves compiling the others for them.
  if constexpr (!HWY_ARCH_X86 || HWY_TARGET <= HWY_AVX2) {
    const bool is_small = board.last_target == ByteBoard::kLastSmallTarget;
    if (is_small && board.layer_count <= 2) return kernel(SmallBoard<2, false>(board));
    if (is_small && board.layer_count == 3 && board.in_last_layer == 1)
      return kernel(SmallBoard<2, true>(board));
    if (is_small && board.layer_count == 3) return kernel(SmallBoard<3, false>(board));
    if (is_small && board.layer_count == 4) return kernel(SmallBoard<4, false>(board));
  }
  kernel(LayeredBoard(board));
}

#endif

}  // namespace chutes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
