// The inner loop of the quadratic bound: one backup, for eight boxes at once.
//
// A die is the boxes' centre plus an offset d for each face but the pivot, which takes the rest. A node holds
// a quadratic in d that is nowhere below its value.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace chutes {

inline constexpr std::size_t kBoxesAtOnce = 8;

struct alignas(kBoxesAtOnce * sizeof(double)) EachBox : std::array<double, kBoxesAtOnce> {};

/// Where a node keeps its figures. The constant comes first.
struct Terms {
  std::size_t offsets = 0;

  [[nodiscard]] static constexpr std::size_t linear(std::size_t i) { return 1 + i; }
  /// Of d_i x d_j, in either order.
  [[nodiscard]] constexpr std::size_t product(std::size_t i, std::size_t j) const {
    return i > j ? linear(offsets) + (i * (i + 1) / 2) + j : linear(offsets) + (j * (j + 1) / 2) + i;
  }
  /// The constants that stand in for cubic terms, each counted once for every factor d_i that its term had.
  /// They guide the splitting of boxes alone.
  [[nodiscard]] constexpr std::size_t slack(std::size_t i) const { return product(0, offsets) + i; }
  [[nodiscard]] constexpr std::size_t size() const { return slack(offsets); }
};

struct Frame {
  explicit Frame(std::size_t offsets)
      : terms{offsets}, centre(offsets), radius(offsets), gaps(offsets * terms.size()) {}

  Terms terms;
  std::vector<EachBox> centre;  ///< by offset
  std::vector<EachBox> radius;
  std::vector<EachBox> gaps;  ///< room to work in
};

/// `sources` has the node that each offset's face leads to, and then the pivot's. `node` may be one of them.
using BackUp = void (*)(Frame& frame, const EachBox* const* sources, double gain, EachBox* node);

/// For the widest vectors that this processor has. All give the same bits.
BackUp best_back_up(std::size_t offsets);

/// The mean of the sources by fixed chances, as for a rival's throw. `node` may be one of them.
void mix(Terms terms, const EachBox* const* sources, std::span<const double> chances, EachBox* node);

}  // namespace chutes
