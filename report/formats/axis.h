// A chart's scale: round limits, round ticks, and where a value falls.
#pragma once

#include <string>
#include <vector>

namespace chutes {

struct Tick {
  double value = 0;
  std::string label;
};

class Axis {
 public:
  struct Span {
    double low = 0;
    double high = 0;
  };

  /// Values from `data` are drawn from pixel `pixels.low` to `pixels.high`. With `rounded`, the ends move
  /// out to ticks. With `whole`, ticks are whole numbers.
  Axis(Span data, Span pixels, bool logarithmic, bool rounded, bool whole);

  [[nodiscard]] double pixel(double value) const;
  [[nodiscard]] const std::vector<Tick>& ticks() const { return ticks_; }

 private:
  [[nodiscard]] double scaled(double value) const;

  bool logarithmic_;
  Span span_;  ///< scaled
  Span pixels_;
  std::vector<Tick> ticks_;
};

}  // namespace chutes
