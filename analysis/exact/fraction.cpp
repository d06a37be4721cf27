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

double bits_of_common_denominator(const std::vector<Fraction>& faces) {
  boost::multiprecision::mpz_int common = 1;
  for (const Fraction& face : faces) common = lcm(common, boost::multiprecision::mpz_int(denominator(face)));
  return static_cast<double>(msb(common) + 1);
}

/// With so many bits above the line and below it.
double fraction_bytes(double bits) {
  constexpr double kBytesAnAllocation = 32;
  return sizeof(Fraction) + (2 * (kBytesAnAllocation + (bits / 8)));
}

}  // namespace

void check_fraction_limit(Square squares) {
  if (squares <= kMaxFractionSquares) return;
  throw Error("a board of " + grouped(squares) + " squares is past the limit of 1,000 squares for --fraction",
              {"fraction"});
}

void add_fractions(const Chain& chain, const Die& die, Solution& solution, const Control& control) {
  const std::vector<Fraction> faces = exact_chances(die);
  // An edge's chance has the dice's denominator once for each roll, and a mean has it once for each node.
  const int rolls_an_edge = std::ranges::max(chain.moves, {}, &ChainMove::rolls).rolls;
  const double bits_an_edge = bits_of_common_denominator(faces) * chain.dice * rolls_an_edge;
  const double bytes_a_mean = fraction_bytes(bits_an_edge * chain.size());
  constexpr double kMeansANode = 4;
  const double bytes = (fraction_bytes(bits_an_edge) * static_cast<double>(chain.to.size())) +
                       (kMeansANode * bytes_a_mean * chain.size());
  require_memory(control, chain.bytes() + bytes, "solving this board in fractions");
  const ChainSolver<Fraction> solver(chain, faces, holding(control, bytes), bytes_a_mean);
  const auto mean = [&](Count count) {
    const Fraction value = solver.weighted_means(count)[chain.start];
    return numerator(value).str() + "/" + denominator(value).str();
  };
  solution.rolls.mean_fraction = mean(Count::kRolls);
  solution.turns.mean_fraction = chain.turns_are_rolls ? solution.rolls.mean_fraction : mean(Count::kTurns);
}

}  // namespace chutes
