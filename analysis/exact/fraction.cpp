// The means as exact fractions, by the same elimination in GMP's rationals.
#include <boost/multiprecision/gmp.hpp>
#include <numeric>

#include "analysis/exact/chain_solver.h"
#include "analysis/exact/chain_values.h"
#include "base/numbers.h"

namespace chutes {
namespace {

using Fraction =
    boost::multiprecision::number<boost::multiprecision::gmp_rational, boost::multiprecision::et_off>;

std::vector<Fraction> exact_chances(const Die& die) {
  std::vector<Fraction> faces(die.weights().begin(), die.weights().end());
  for (std::size_t face = 0; face < die.fractions().size(); ++face) {
    faces[face] = Fraction(die.fractions()[face]);
    mpq_canonicalize(faces[face].backend().data());
  }
  const Fraction total = std::accumulate(faces.begin(), faces.end(), Fraction(0));
  for (Fraction& face : faces) face /= total;
  return faces;
}

}  // namespace

void check_fraction_limit(Square squares) {
  if (squares <= kMaxFractionSquares) return;
  throw Error("a board of " + grouped(squares) + " squares is past the limit of 1,000 squares for --fraction",
              {"fraction"});
}

void add_fractions(const Chain& chain, const Die& die, Solution& solution, const Control& control) {
  const ChainSolver<Fraction> solver(chain, exact_chances(die), control);
  const auto mean = [&](Count count) {
    const Fraction value = solver.weighted_means(count)[chain.start];
    return numerator(value).str() + "/" + denominator(value).str();
  };
  solution.rolls.mean_fraction = mean(Count::kRolls);
  solution.turns.mean_fraction = chain.turns_are_rolls ? solution.rolls.mean_fraction : mean(Count::kTurns);
}

}  // namespace chutes
