// A die's chances as fractions, and back.
#pragma once

#include <numeric>

#include "base/big_numbers.h"
#include "chutes/rules.h"

namespace chutes {

/// From "p/q", or from "p".
inline Fraction fraction_from(const std::string& text) {
  const std::size_t slash = text.find('/');
  const Fraction above(whole_from(text.substr(0, slash)));
  return slash == std::string::npos ? above : Fraction(above / Fraction(whole_from(text.substr(slash + 1))));
}

inline std::vector<Fraction> exact_chances(const Die& die) {
  std::vector<Fraction> faces(die.weights().begin(), die.weights().end());
  for (std::size_t face = 0; face < die.fractions().size(); ++face)
    faces[face] = fraction_from(die.fractions()[face]);
  const Fraction total = std::accumulate(faces.begin(), faces.end(), Fraction(0));
  for (Fraction& face : faces) face /= total;
  return faces;
}

/// Each chance is above 0.
inline Die die_with(const std::vector<Fraction>& chances) {
  std::vector<double> weights;
  std::vector<std::string> fractions;
  for (const Fraction& chance : chances) {
    weights.push_back(std::max(rounded_down(chance), std::numeric_limits<double>::min() * 2));
    fractions.push_back(digits_of(numerator(chance)) + "/" + digits_of(denominator(chance)));
  }
  return Die::loaded(weights, std::move(fractions));
}

}  // namespace chutes
