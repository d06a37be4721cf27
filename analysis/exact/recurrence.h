// Sequences that follow a linear recurrence, modulo this thread's prime.
#pragma once

#include <vector>

#include "analysis/exact/residue.h"

namespace chutes {

using Term = Residue<kThreadsPrime>;

/// The sum of a(t) x b(t) over every t from 0, as it is in fractions where it converges. Each list has at
/// least twice as many terms as the order of its recurrence. Throws UnluckyPrime.
Term sum_of_products(const std::vector<Term>& a, const std::vector<Term>& b);

}  // namespace chutes
