#include "analysis/exact/recurrence.h"

#include <algorithm>

namespace chutes {
namespace {

/// The constant comes first.
using Polynomial = std::vector<Term>;

void drop_leading_zeros(Polynomial& polynomial) {
  while (!polynomial.empty() && polynomial.back() == 0) polynomial.pop_back();
}

/// from -= factor x other x z^shift
void subtract(Polynomial& from, Term factor, const Polynomial& other, std::size_t shift) {
  from.resize(std::max(from.size(), other.size() + shift));
  for (std::size_t at = 0; at < other.size(); ++at)
    from[at + shift] = from[at + shift] - (factor * other[at]);
}

/// Of z^power, in the polynomial times the series of the terms.
Term coefficient(const Polynomial& polynomial, const std::vector<Term>& terms, std::size_t power) {
  Term sum;
  for (std::size_t at = 0; at < polynomial.size() && at <= power; ++at)
    sum += polynomial[at] * terms[power - at];
  return sum;
}

/// The denominator of the terms' generating function, by Berlekamp and Massey's method. It has one more
/// coefficient than the order of the shortest recurrence.
Polynomial denominator_of(const std::vector<Term>& terms) {
  Polynomial best{1};
  Polynomial earlier{1};
  Term per_earlier_miss = 1;
  std::size_t order = 0;
  for (std::size_t at = 0, since = 1; at < terms.size(); ++at, ++since) {
    const Term miss = coefficient(best, terms, at);
    if (miss == 0) continue;
    Polynomial before = best;
    subtract(best, miss * per_earlier_miss, earlier, since);
    if (2 * order > at) continue;
    order = at + 1 - order;
    earlier = std::move(before);
    per_earlier_miss = Term(1) / miss;
    since = 0;
  }
  best.resize(order + 1);
  return best;
}

/// Takes multiples of `divisor` from `rest`, and calls `took(factor, shift)` for each.
template <class Took>
void reduce(Polynomial& rest, const Polynomial& divisor, Took took) {
  const Term per_leading = Term(1) / divisor.back();
  for (drop_leading_zeros(rest); rest.size() >= divisor.size(); drop_leading_zeros(rest)) {
    const Term factor = rest.back() * per_leading;
    const std::size_t shift = rest.size() - divisor.size();
    subtract(rest, factor, divisor, shift);
    took(factor, shift);
  }
}

/// above / below, modulo `modulus`, by Euclid's algorithm.
Polynomial quotient(Polynomial above, Polynomial below, const Polynomial& modulus) {
  // Each rest is its multiple of `below` over `above`.
  Polynomial other_rest = modulus;
  Polynomial other_multiple;
  for (drop_leading_zeros(below); below.size() > 1; std::swap(above, other_multiple)) {
    reduce(other_rest, below,
           [&](Term factor, std::size_t shift) { subtract(other_multiple, factor, above, shift); });
    std::swap(below, other_rest);
  }
  if (below.empty()) throw UnluckyPrime();
  const Term scale = Term(1) / below[0];
  for (Term& term : above) term = term * scale;
  reduce(above, modulus, [](Term /*factor*/, std::size_t /*shift*/) {});
  return above;
}

}  // namespace

/// Let L take z^t to b(t). The sum is L of a's generating function, and L is 0 on every multiple of b's
/// characteristic polynomial. So that function may be worked out modulo this polynomial.
Term sum_of_products(const std::vector<Term>& a, const std::vector<Term>& b) {
  const Polynomial below = denominator_of(a);
  Polynomial above(below.size() - 1);
  for (std::size_t power = 0; power < above.size(); ++power) above[power] = coefficient(below, a, power);
  Polynomial characteristic = denominator_of(b);
  std::ranges::reverse(characteristic);
  Term sum;
  for (std::size_t power = 0; const Term term : quotient(std::move(above), below, characteristic))
    sum += term * b[power++];
  return sum;
}

}  // namespace chutes
