// The chances of the sum of several dice.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "base/stage.h"

namespace chutes {

/// Entry r is the chance that `dice` dice with these face chances add up to r.
template <class Number>
std::vector<Number> roll_chances(const std::vector<Number>& faces, int dice, const Control& control = {}) {
  if (dice == 0) return {Number(1)};
  std::vector<Number> sums(1 + faces.size());
  std::ranges::copy(faces, sums.begin() + 1);
  Pacer pacer(control, "dice", dice);
  for (int die = 1; die < dice; ++die) {
    std::vector<Number> next(sums.size() + faces.size());
    for (std::size_t sum = 0; sum < sums.size(); ++sum) {
      if (sums[sum] == 0) continue;
      pacer.count<Number>(faces.size(), die);
      for (std::size_t face = 0; face < faces.size(); ++face) next[sum + face + 1] += sums[sum] * faces[face];
    }
    sums = std::move(next);
  }
  return sums;
}

}  // namespace chutes
