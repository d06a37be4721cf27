// A number that rounds as a double does, with an exponent that no board can exhaust.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>

namespace chutes {

class Wide {
 public:
  Wide() = default;
  /// Implicit, as it stands in for a double.
  Wide(double number) : Wide(number, 0) {}

  Wide& operator+=(Wide other) { return *this = *this + other; }
  Wide& operator*=(Wide other) { return *this = *this * other; }
  Wide& operator/=(Wide other) { return *this = *this / other; }

  friend Wide operator+(Wide a, Wide b) {
    if (a.mantissa_ == 0) return b;
    if (b.mantissa_ == 0) return a;
    if (a.exponent_ < b.exponent_) std::swap(a, b);
    return {a.mantissa_ + scaled(b.mantissa_, b.exponent_ - a.exponent_), a.exponent_};
  }
  friend Wide operator-(Wide a, Wide b) { return a + Wide(-b.mantissa_, b.exponent_); }
  friend Wide operator*(Wide a, Wide b) { return {a.mantissa_ * b.mantissa_, a.exponent_ + b.exponent_}; }
  friend Wide operator/(Wide a, Wide b) { return {a.mantissa_ / b.mantissa_, a.exponent_ - b.exponent_}; }
  friend bool operator==(const Wide&, const Wide&) = default;
  friend std::partial_ordering operator<=>(Wide a, Wide b) { return (a - b).mantissa_ <=> 0.0; }

  friend Wide sqrt(Wide a) { return {std::sqrt(scaled(a.mantissa_, a.exponent_ % 2)), a.exponent_ / 2}; }
  friend double to_double(Wide a) { return scaled(a.mantissa_, a.exponent_); }
  friend double log10_of(Wide a) {
    return std::log10(a.mantissa_) + (static_cast<double>(a.exponent_) * std::log10(2.0));
  }

 private:
  Wide(double mantissa, std::int64_t exponent) {
    int more = 0;
    mantissa_ = std::frexp(mantissa, &more);
    exponent_ = std::isnormal(mantissa_) ? exponent + more : 0;
  }

  static double scaled(double mantissa, std::int64_t exponent) {
    constexpr std::int64_t kPastDoubles = 9999;
    return std::ldexp(mantissa, static_cast<int>(std::clamp(exponent, -kPastDoubles, kPastDoubles)));
  }

  double mantissa_ = 0;  ///< zero, or from a half up to one in size
  std::int64_t exponent_ = 0;
};

}  // namespace chutes
