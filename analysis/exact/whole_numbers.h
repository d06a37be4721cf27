// What exact fractions are made from: a chain's chances as whole numbers, and a fraction from its residue.
#pragma once

#include "analysis/exact/chain.h"
#include "analysis/exact/exact_chances.h"
#include "analysis/exact/residue.h"

namespace chutes {

template <class Digit>
Digit residue_of(const Whole& whole) {
  return modulo(whole, Digit::prime());
}

/// The chance of each move is its weight over the scale.
struct MoveWeights {
  MoveWeights(const Chain& chain, const Die& die, const Control& control) {
    const std::vector<Fraction> chances = chain.move_chances(
        chain.outcomes.chances(exact_chances(die), chain.outcomes.dice(), control), control);
    Pacer pacer(control, "moves", chances.size());
    for (const Fraction& chance : chances) {
      pacer.count<Whole>(1, 0);
      scale = lcm(scale, denominator(chance));
    }
    for (const Fraction& chance : chances) {
      pacer.count<Whole>(1, of_move.size());
      of_move.emplace_back(numerator(chance) * (scale / denominator(chance)));
    }
  }

  /// By edge. Throws UnluckyPrime if that divides the scale.
  template <class Digit>
  [[nodiscard]] std::vector<Digit> chances_of_edges(const Chain& chain) const {
    const Digit unscale = Digit(1) / residue_of<Digit>(scale);
    std::vector<Digit> moves(of_move.size());
    std::ranges::transform(of_move, moves.begin(),
                           [&](const Whole& weight) { return residue_of<Digit>(weight) * unscale; });
    std::vector<Digit> chances(chain.move_of.size());
    std::ranges::transform(chain.move_of, chances.begin(), [&](int move) { return moves[move]; });
    return chances;
  }

  Whole scale = 1;
  std::vector<Whole> of_move;
};

struct Ratio {
  Whole above;
  Whole below;

  [[nodiscard]] std::string text() const { return digits_of(above) + "/" + digits_of(below); }
};

/// The one fraction with a numerator below 2^`bits`, and a small denominator, that is `residue` modulo
/// `modulus`.
inline Ratio fraction_from(Whole residue, Whole modulus, unsigned bits, const Control& control) {
  Whole factor = 1;
  Whole earlier_factor = 0;
  for (Whole quotient; residue != 0 && msb(residue) >= bits;) {
    report(control, "bits", msb(factor), bits);
    take_quotient(modulus, residue, quotient);
    earlier_factor -= quotient * factor;
    swap(modulus, residue);
    swap(earlier_factor, factor);
  }
  return {std::move(residue), std::move(factor)};
}

}  // namespace chutes
