// big_numbers.h, by Boost.Multiprecision. native/big_numbers.h says what each function does.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>

namespace chutes {

using Whole = boost::multiprecision::cpp_int;
using Fraction = boost::multiprecision::cpp_rational;

inline unsigned msb(const Whole& whole) {
  return whole == 0 ? 0 : boost::multiprecision::msb(Whole(abs(whole)));
}

inline std::uint32_t modulo(const Whole& whole, std::uint32_t divisor) {
  const auto remainder = Whole(whole % divisor).convert_to<std::int64_t>();
  return static_cast<std::uint32_t>(remainder < 0 ? remainder + divisor : remainder);
}

inline void add_product(Whole& sum, const Whole& whole, std::uint32_t factor) { sum += whole * factor; }

inline void take_quotient(Whole& whole, const Whole& divisor, Whole& quotient) {
  boost::multiprecision::divide_qr(Whole(whole), divisor, quotient, whole);
}

/// As GMP does, so that a seed plays the same games.
inline double rounded_down(const Fraction& fraction) {
  const auto nearest = fraction.convert_to<double>();
  return Fraction(nearest) > fraction ? std::nextafter(nearest, 0.0) : nearest;
}

inline std::string digits_of(const Whole& whole) { return whole.str(); }

/// Boost would take a leading 0 to mean octal.
inline Whole whole_from(const std::string& digits) {
  return Whole(digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1)));
}

}  // namespace chutes
