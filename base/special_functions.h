// What the statistics need of Boost.Math, which is too slow to compile for each layer to include.
#pragma once

#include <functional>

namespace chutes {

double student_t_quantile(double degrees_of_freedom, double chance);

/// The regularised incomplete beta function, and one less it.
double incomplete_beta(double a, double b, double x);
double incomplete_beta_complement(double a, double b, double x);

/// log(1 + x) - x, without cancellation.
double log1p_less_x(double x);

/// The value at a minimum between `low` and `high`, whose place is found to so many bits.
double least_value(const std::function<double(double)>& function, double low, double high, int bits);

}  // namespace chutes
