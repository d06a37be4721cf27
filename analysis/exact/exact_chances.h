// A die's chances as fractions, and back.
#pragma once

#include <gmpxx.h>

#include <numeric>

#include "chutes/rules.h"

namespace chutes {

using Fraction = mpq_class;

inline std::vector<Fraction> exact_chances(const Die& die) {
  std::vector<Fraction> faces(die.weights().begin(), die.weights().end());
  for (std::size_t face = 0; face < die.fractions().size(); ++face) {
    faces[face] = Fraction(die.fractions()[face], 10);
    faces[face].canonicalize();
  }
  const Fraction total = std::accumulate(faces.begin(), faces.end(), Fraction(0));
  for (Fraction& face : faces) face /= total;
  return faces;
}

/// Each chance is above 0.
inline Die die_with(const std::vector<Fraction>& chances) {
  std::vector<double> weights;
  std::vector<std::string> fractions;
  for (const Fraction& chance : chances) {
    weights.push_back(std::max(chance.get_d(), std::numeric_limits<double>::min() * 2));
    fractions.push_back(chance.get_str());
  }
  return Die::loaded(weights, std::move(fractions));
}

}  // namespace chutes
