#pragma once

#include <algorithm>
#include <vector>

#include "base/stage.h"

namespace chutes {

/// Makes `numbers` at least so long. It can be cancelled, since fresh gigabytes take seconds to fill.
inline void pad_with_zeros(std::vector<double>& numbers, std::size_t size, const Control& control) {
  constexpr std::size_t kAtOnce = 1 << 20;
  Pacer pacer(control, "numbers", size);
  numbers.reserve(size);
  while (numbers.size() < size) {
    const std::size_t more = std::min(size - numbers.size(), kAtOnce);
    numbers.resize(numbers.size() + more);
    pacer.count(more, numbers.size());
  }
}

}  // namespace chutes
