// A quadratic in a die's weights, and the part of a box where it passes a level.
#pragma once

#include <optional>

#include "optimize/die/box.h"

namespace chutes {

/// constant + slope . d + d . bend d, where d is the die less the origin. `bend` is symmetric.
struct Quadratic {
  explicit Quadratic(std::size_t faces) : origin(faces), slope(faces), bend(faces, Weights(faces)) {}

  [[nodiscard]] double at(const Weights& die) const;

  Weights origin;
  double constant = 0;
  Weights slope;
  std::vector<Weights> bend;
};

struct Remainder {
  std::optional<Box> box;  ///< holds every die on which the quadratic is above the level; empty if none is
  double most = 0;         ///< no die of the whole box is above this
};

/// Dice whose divergence is past `most_divergence` do not count.
Remainder part_above(const Quadratic& quadratic, double level, const Box& box, double most_divergence);

}  // namespace chutes
