#include "base/special_functions.h"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/log1p.hpp>
#include <boost/math/tools/minima.hpp>

namespace chutes {

double student_t_quantile(double degrees_of_freedom, double chance) {
  return quantile(boost::math::students_t(degrees_of_freedom), chance);
}

double incomplete_beta(double a, double b, double x) { return boost::math::ibeta(a, b, x); }

double incomplete_beta_complement(double a, double b, double x) { return boost::math::ibetac(a, b, x); }

double log1p_less_x(double x) { return boost::math::log1pmx(x); }

double least_value(const std::function<double(double)>& function, double low, double high, int bits) {
  return boost::math::tools::brent_find_minima(function, low, high, bits).second;
}

}  // namespace chutes
