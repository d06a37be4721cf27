// Tests of counts against exact chances. Each p-value is conservative: on a true model it falls below
// any level with at most that chance, however small the level.
#pragma once

#include <span>

#include "sim/tally.h"

namespace chutes {

/// Two-sided, for a chance known to lie from `chance` to `chance + slack`.
double binomial_p_value(std::uint64_t successes, std::uint64_t trials, double chance, double slack = 0);

/// A Chernoff bound for the mean of the cases that fall within `pmf`.
double mean_p_value(const Histogram& histogram, std::span<const double> pmf, const Control& control = {});

/// Binomial tests at points of the cumulative distribution, from both ends. `slack` is the chance of a
/// case past the end of `pmf`. A case in an impossible cell gives 0.
double distribution_p_value(const Histogram& histogram, std::uint64_t trials, std::span<const double> pmf,
                            double slack);

/// For the mean of a count whose exact distribution is not known. This one alone rests on the normal curve,
/// so it widens the standard error by half, and gives 1 until there are a thousand cases and a thousand are
/// expected in all.
double count_p_value(const Histogram& histogram, double mean);

/// Bonferroni's bound for all of them.
double combined_p_value(std::span<const double> p_values);

}  // namespace chutes
