// Highway 1.0.3's own Compress is slow before AVX-512, as g++ copies its table on every call.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace chutes {

/// For each choice among eight fields, the shuffle that brings the chosen to the front.
template <class Field>
inline constexpr auto kPackings = [] {
  std::array<std::array<std::uint8_t, 8 * sizeof(Field)>, 256> packings{};
  for (unsigned chosen = 0; chosen < packings.size(); ++chosen) {
    for (unsigned bits = chosen, at = 0; bits != 0; bits &= bits - 1) {
      for (unsigned byte = 0; byte < sizeof(Field); ++byte)
        packings[chosen][at++] = static_cast<std::uint8_t>((std::countr_zero(bits) * sizeof(Field)) + byte);
    }
  }
  return packings;
}();

}  // namespace chutes
