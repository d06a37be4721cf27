// The kernels in Highway. This file is compiled once for each vector target, and Highway's own headers take
// longer than the kernels, so they share it.
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <utility>

#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/vector_kernels.cpp"
#include <hwy/foreach_target.h>  // before any other of Highway's

#include "sim/kernels/vector_board.h"

HWY_BEFORE_NAMESPACE();
namespace chutes::HWY_NAMESPACE {
namespace {

#if CHUTES_HAS_VECTORS

#include "sim/kernels/vector_dice.h"
#include "sim/kernels/vector_moves.h"
#include "sim/kernels/vector_races.h"
#include "sim/kernels/vector_table.h"
// This one uses the last.
#include "sim/kernels/vector_lanes.h"

void put_into(Kernels& kernels) {
  put_dice_into(kernels);
  put_moves_into(kernels);
  put_races_into(kernels);
  put_table_into(kernels);
  put_lanes_into(kernels);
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

Kernels best_kernels() {
  Kernels kernels = scalar_kernels();
  HWY_DYNAMIC_DISPATCH(put_into)(kernels);
  return kernels;
}

std::optional<Kernels> narrower_kernels() {
#if HWY_TARGETS & HWY_AVX2
  Kernels kernels = scalar_kernels();
  if ((hwy::SupportedTargets() & (HWY_AVX2 - 1)) != 0) {
    N_AVX2::put_into(kernels);
    return kernels;
  }
#endif
  return std::nullopt;
}

}  // namespace chutes
#endif
