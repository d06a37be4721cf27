// Holds chances through a long wait, at a cost a step that does not grow with the wait.
#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "base/bytes.h"
#include "base/sizes.h"

namespace chutes {

class DelayLine {
 public:
  /// It begins full of `filling`.
  explicit DelayLine(std::size_t length = 1, double filling = 0) : ring_(length, filling), older_(length) {
    begin_lap();
  }

  /// Takes a number, and gives back the one that it took `length` calls ago.
  double pass(double number) {
    newer_ += number;
    const double oldest = std::exchange(ring_[as_size(next_)], number);
    if (++next_ == ring_.size()) begin_lap();
    return oldest;
  }

  /// The sum of its numbers. Nothing is subtracted, so a small sum keeps its digits.
  [[nodiscard]] double held() const { return older_[as_size(next_)] + newer_; }

  template <Is<DelayLine> Self>
  friend auto members(Self& line) {
    return std::tie(line.ring_, line.older_, line.newer_, line.next_);
  }

 private:
  void begin_lap() {
    std::partial_sum(ring_.rbegin(), ring_.rend(), older_.rbegin());
    newer_ = 0;
    next_ = 0;
  }

  std::vector<double> ring_;
  std::vector<double> older_;  ///< entry i: the sum of the ring from i on, when this lap began
  double newer_ = 0;           ///< the sum of what this lap has taken
  std::uint64_t next_ = 0;
};

}  // namespace chutes
