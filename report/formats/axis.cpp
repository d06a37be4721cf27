#include "report/formats/axis.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace chutes {
namespace {

constexpr double kMostSteps = 7;
constexpr double kRounding = 1e-9;

/// 1, 2 or 5 times a power of ten.
double round_step(double range) {
  const double decade = std::pow(10, std::floor(std::log10(range / kMostSteps)));
  for (const double multiple : {1, 2, 5}) {
    if (range / (multiple * decade) <= kMostSteps) return multiple * decade;
  }
  return 10 * decade;
}

std::string power_of_ten(double exponent) {
  return std::abs(exponent) <= 3 ? fmt::format("{:g}", std::pow(10, exponent))
                                 : fmt::format("1e{:.0f}", exponent);
}

}  // namespace

Axis::Axis(Span data, Span pixels, bool logarithmic, bool rounded, bool whole)
    : logarithmic_(logarithmic), span_{scaled(data.low), scaled(data.high)}, pixels_(pixels) {
  if (span_.high - span_.low <= kRounding * std::abs(span_.high)) {
    const double margin = span_.high == 0 ? 1 : std::abs(span_.high) / 10;
    span_ = {span_.low - margin, span_.high + margin};
  }
  const double step = std::max(round_step(span_.high - span_.low), logarithmic || whole ? 1.0 : 0.0);
  if (rounded || (logarithmic && span_.high - span_.low < 2)) {
    span_ = {step * std::floor((span_.low / step) + kRounding),
             step * std::ceil((span_.high / step) - kRounding)};
  }
  const auto last = std::llround(std::floor((span_.high / step) + kRounding));
  for (auto count = std::llround(std::ceil((span_.low / step) - kRounding)); count <= last; ++count) {
    const double at = static_cast<double>(count) * step;
    ticks_.push_back(logarithmic ? Tick{std::pow(10, at), power_of_ten(at)}
                                 : Tick{at, fmt::format("{:.6g}", at)});
  }
}

double Axis::scaled(double value) const { return logarithmic_ ? std::log10(value) : value; }

double Axis::pixel(double value) const {
  return std::lerp(pixels_.low, pixels_.high, (scaled(value) - span_.low) / (span_.high - span_.low));
}

}  // namespace chutes
