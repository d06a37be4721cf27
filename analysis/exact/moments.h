#pragma once

#include <cmath>

#include "base/bytes.h"
#include "chutes/race.h"

namespace chutes {

/// A weighted mean and spread, by West's update.
class Moments {
 public:
  /// `value` may be the mean of several, with that `variance`.
  void add(double value, double weight, double variance = 0) {
    if (weight <= 0) return;
    const double before = weight_;
    weight_ += weight;
    const double distance = value - mean_;
    mean_ += distance * (weight / weight_);
    squares_ += distance * distance * weight * (before / weight_);
    squares_ += variance * weight;
  }

  [[nodiscard]] Spread spread() const {
    return weight_ > 0 ? Spread{mean_, std::sqrt(squares_ / weight_)} : Spread{};
  }

  template <Is<Moments> Self>
  friend auto members(Self& moments) {
    return std::tie(moments.weight_, moments.mean_, moments.squares_);
  }

 private:
  double weight_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

}  // namespace chutes
