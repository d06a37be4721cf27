// From a count, which has 64 bits, to a place in memory, which in a browser has 32.
#pragma once

#include <cstddef>
#include <limits>
#include <new>

namespace chutes {

/// Throws std::bad_alloc if no memory could be so large. Where sizes have 64 bits it costs nothing.
template <class Count>
constexpr std::size_t as_size(Count count) {
  if constexpr (sizeof(Count) > sizeof(std::size_t)) {
    if (count > Count{std::numeric_limits<std::size_t>::max()}) throw std::bad_alloc();
  }
  return static_cast<std::size_t>(count);
}

}  // namespace chutes
