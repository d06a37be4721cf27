// Regions of dice.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "base/bytes.h"

namespace chutes {

/// The chance of each face.
using Weights = std::vector<double>;

/// The faces that a die can show: bit f stands for face f + 1.
using Support = std::uint32_t;

inline bool has_face(Support support, std::size_t face) { return ((support >> face) & 1U) != 0; }
Support support_of(const Weights& weights);
Weights only_face(std::size_t faces, std::size_t face);
double distance(const Weights& a, const Weights& b);
/// `share` of the way from `from` to `to`.
Weights blend(const Weights& from, const Weights& to, double share);

/// The dice whose every weight lies from `low` to `high`.
struct Box {
  Weights low;
  Weights high;

  [[nodiscard]] bool is_empty() const;
  /// The die in the box that is nearest to `point`.
  [[nodiscard]] Weights nearest(const Weights& point) const;
  [[nodiscard]] Weights centre() const { return nearest(blend(low, high, 0.5)); }
  /// Narrows each range to what the others leave for it, losing no die.
  void tighten();
  /// Keeps the lower half of this face's range, and returns the upper.
  Box split_off(std::size_t face);
  /// Its die that is nearest to a fair one, by any convex measure that treats the faces alike.
  [[nodiscard]] Weights fairest() const { return nearest(Weights(low.size())); }
};

auto members(Is<Box> auto& box) { return std::tie(box.low, box.high); }

}  // namespace chutes
