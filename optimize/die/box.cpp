#include "optimize/die/box.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chutes {
namespace {

constexpr double kRounding = 1e-13;

double sum(const Weights& weights) { return std::accumulate(weights.begin(), weights.end(), 0.0); }

}  // namespace

Support support_of(const Weights& weights) {
  Support support = 0;
  for (std::size_t face = 0; face < weights.size(); ++face) support |= weights[face] > 0 ? 1U << face : 0;
  return support;
}

Weights only_face(std::size_t faces, std::size_t face) {
  Weights weights(faces);
  weights[face] = 1;
  return weights;
}

double distance(const Weights& a, const Weights& b) {
  double most = 0;
  for (std::size_t face = 0; face < a.size(); ++face) most = std::max(most, std::abs(a[face] - b[face]));
  return most;
}

Weights blend(const Weights& from, const Weights& to, double share) {
  Weights mixed(from.size());
  for (std::size_t face = 0; face < from.size(); ++face) mixed[face] = std::lerp(from[face], to[face], share);
  return mixed;
}

bool Box::is_empty() const {
  const bool has_no_range =
      !std::ranges::equal(low, high, [](double least, double most) { return least <= most + kRounding; });
  return has_no_range || sum(low) > 1 + kRounding || sum(high) < 1 - kRounding;
}

Weights Box::nearest(const Weights& point) const {
  // It is the point shifted equally on every face and then clamped; bisection finds the shift.
  Weights die(point.size());
  const auto shift_by = [&](double shift) {
    for (std::size_t face = 0; face < die.size(); ++face) {
      die[face] = std::clamp(point[face] + shift, low[face], high[face]);
    }
    return sum(die);
  };
  if (std::abs(shift_by(0) - 1) < 1e-15) return die;
  double least = -std::ranges::max(point);
  double most = 1 - std::ranges::min(point);
  for (int halving = 0; halving < 64; ++halving) {
    const double middle = std::midpoint(least, most);
    (shift_by(middle) < 1 ? least : most) = middle;
  }
  shift_by(most);
  return die;
}

Box Box::split_off(std::size_t face) {
  Box upper = *this;
  high[face] = upper.low[face] = std::midpoint(low[face], high[face]);
  return upper;
}

void Box::tighten() {
  const double above_low = 1 - sum(low) + kRounding;
  const double below_high = sum(high) - 1 + kRounding;
  for (std::size_t face = 0; face < low.size(); ++face) {
    const double raised = std::max(low[face], high[face] - below_high);
    high[face] = std::min(high[face], low[face] + above_low);
    low[face] = std::min(raised, high[face]);
  }
}

}  // namespace chutes
