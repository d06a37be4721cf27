#include "optimize/proof/quadratic.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>
#include <numeric>
#include <ranges>

#include "optimize/die/notice.h"

namespace chutes {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// Bounds the quadratic on a part of the box by a plane. Multipliers bring in the sum of the weights and the
/// tangent of the limit on divergence; any multipliers give a true bound.
class Plane {
 public:
  Plane(const Quadratic& quadratic, double most_divergence)
      : quadratic_(&quadratic),
        most_divergence_(most_divergence),
        faces_(quadratic.origin.size()),
        middle_(faces_),
        radius_(faces_),
        slope_(faces_),
        slack_(faces_),
        tangent_(faces_) {}

  /// Returns the most that the quadratic can be on `part`.
  double fit(const Box& part) {
    for (std::size_t i = 0; i < faces_; ++i) {
      middle_[i] = std::midpoint(part.low[i], part.high[i]);
      radius_[i] = (part.high[i] - part.low[i]) / 2;
    }
    excess_ = 1 - std::accumulate(middle_.begin(), middle_.end(), 0.0);
    expand_about_the_middle();
    best_ = {};
    for (const double slope : slope_) consider(slope, 0);
    if (std::isfinite(most_divergence_)) consider_the_limit();
    return height_ + best_.rise;
  }

  /// Keeps the part from which the plane falls no further than `room` below its top.
  void trim(Box& part, double room) const {
    for (std::size_t i = 0; i < faces_; ++i) {
      const double slope = net_slope(i, best_.of_sum, best_.of_limit);
      if (slope > 0) part.low[i] = std::max(part.low[i], part.high[i] - (room / slope));
      if (slope < 0) part.high[i] = std::min(part.high[i], part.low[i] - (room / slope));
    }
  }

  /// The face whose width costs the most.
  [[nodiscard]] std::size_t loosest_face() const {
    const auto cost = [&](std::size_t i) {
      const double of_tangent = radius_[i] > 0 ? best_.of_limit * radius_[i] * radius_[i] / middle_[i] : 0;
      return std::pair(slack_[i] + of_tangent, radius_[i]);
    };
    return std::ranges::max(std::views::iota(std::size_t{0}, faces_), {}, cost);
  }

 private:
  struct Multipliers {
    double of_sum = 0;
    double of_limit = 0;
    double rise = kInfinity;  ///< of the plane, from the middle to its top
  };

  void expand_about_the_middle() {
    const Quadratic& quadratic = *quadratic_;
    height_ = quadratic.constant;
    for (std::size_t i = 0; i < faces_; ++i) {
      double bent = 0;
      double reach = 0;
      for (std::size_t j = 0; j < faces_; ++j) {
        const double bend = quadratic.bend[i][j];
        bent += bend * (middle_[j] - quadratic.origin[j]);
        reach += (i == j ? std::max(bend, 0.0) : std::abs(bend)) * radius_[j];
      }
      slope_[i] = quadratic.slope[i] + (2 * bent);
      slack_[i] = reach * radius_[i];
      height_ += ((quadratic.slope[i] + bent) * (middle_[i] - quadratic.origin[i])) + slack_[i];
      slack_[i] += std::max(-quadratic.bend[i][i], 0.0) * radius_[i] * radius_[i] / 2;
    }
  }

  [[nodiscard]] double net_slope(std::size_t i, double of_sum, double of_limit) const {
    return slope_[i] - of_sum - (of_limit * tangent_[i]);
  }

  void consider(double of_sum, double of_limit) {
    double rise = (of_sum * excess_) + (of_limit * spare_divergence_);
    for (std::size_t i = 0; i < faces_; ++i) rise += std::abs(net_slope(i, of_sum, of_limit)) * radius_[i];
    if (rise < best_.rise) best_ = {of_sum, of_limit, rise};
  }

  /// The best multipliers leave two faces level. Very large ones would magnify rounding.
  void consider_the_limit() {
    constexpr double kLeastDifference = 1e-7;
    for (std::size_t i = 0; i < faces_; ++i) tangent_[i] = divergence_slope(middle_[i], faces_);
    spare_divergence_ = most_divergence_ - divergence(middle_);
    for (std::size_t i = 0; i < faces_; ++i) {
      for (std::size_t j = 0; j < faces_; ++j) {
        if (tangent_[i] - tangent_[j] < kLeastDifference || slope_[i] <= slope_[j]) continue;
        const double of_limit = (slope_[i] - slope_[j]) / (tangent_[i] - tangent_[j]);
        consider(slope_[i] - (of_limit * tangent_[i]), of_limit);
      }
    }
  }

  const Quadratic* quadratic_;
  double most_divergence_;
  std::size_t faces_;
  Weights middle_;
  Weights radius_;
  Weights slope_;
  Weights slack_;    ///< of the plane, by face
  Weights tangent_;  ///< the slope of the divergence
  double height_ = 0;
  double excess_ = 0;  ///< of 1 over the middle's sum
  double spare_divergence_ = 0;
  Multipliers best_;
};

void take_in(std::optional<Box>& hull, const Box& part) {
  if (!hull) hull = part;
  for (std::size_t face = 0; face < part.low.size(); ++face) {
    hull->low[face] = std::min(hull->low[face], part.low[face]);
    hull->high[face] = std::max(hull->high[face], part.high[face]);
  }
}

}  // namespace

double Quadratic::at(const Weights& die) const {
  double sum = constant;
  for (std::size_t i = 0; i < die.size(); ++i) {
    double bent = 0;
    for (std::size_t j = 0; j < die.size(); ++j) bent += bend[i][j] * (die[j] - origin[j]);
    sum += (slope[i] + bent) * (die[i] - origin[i]);
  }
  return sum;
}

Remainder part_above(const Quadratic& quadratic, double level, const Box& box, double most_divergence) {
  constexpr int kBisections = 40;
  Remainder remainder{.most = -kInfinity};
  Plane plane(quadratic, most_divergence);
  if (!std::isfinite(plane.fit(box))) return {box, kInfinity};
  std::deque<Box> parts{box};
  for (int bisections = 0; !parts.empty(); parts.pop_front()) {
    Box& part = parts.front();
    const double most = plane.fit(part);
    // What is dropped or trimmed off is at most the level.
    remainder.most = std::max(remainder.most, std::min(most, level));
    if (most <= level) continue;
    plane.trim(part, most - level);
    if (!holds_a_die(part, most_divergence)) continue;
    part.tighten();
    if (bisections++ < kBisections) {
      parts.push_back(part.split_off(plane.loosest_face()));
      parts.push_back(std::move(part));
    } else {
      take_in(remainder.box, part);
      remainder.most = std::max(remainder.most, most);
    }
  }
  return remainder;
}

}  // namespace chutes
