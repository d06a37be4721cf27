// Carries a quadratic in the weights through the programme, so that the slack is third order in a box's
// width.
#pragma once

#include <optional>

#include "optimize/proof/programme.h"
#include "optimize/proof/quadratic.h"

namespace chutes {

/// The face whose weight is taken as the rest: the heaviest. Nothing if the others' midpoints leave it none,
/// as the bound would then be of no use.
std::optional<std::size_t> pivot_of(const Box& box);

struct QuadraticBound {
  Quadratic worth;      ///< nowhere in the box below a die's chance of winning, or minus its rolls
  Weights slack;        ///< by face: how much its width loosens the bound
  double centre_worth;  ///< roughly
};

struct QuadraticBounds {
  std::vector<QuadraticBound> of_box;
  double backups = 0;  ///< that they took, each for all the boxes
};

/// `boxes` share a pivot, and are at most kBoxesAtOnce. `target` is the worth to get under. It and
/// `most_rounds` set how far the programme runs, and never make a bound wrong.
QuadraticBounds quadratic_bounds(const Problem& problem, const Programme& programme,
                                 std::span<const Box> boxes, double target, std::uint64_t most_rounds);

/// What one such call holds.
double bytes_of_quadratic_bounds(const Programme& programme);

}  // namespace chutes
