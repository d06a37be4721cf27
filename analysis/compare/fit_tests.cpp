#include "analysis/compare/fit_tests.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "base/special_functions.h"
#include "base/stage.h"

namespace chutes {
namespace {

/// The exact figures are trusted to this share of themselves.
constexpr double kRounding = 1e-10;

/// The chance of at least `count` successes if `upward`, else of at most that many.
double binomial_tail(double count, double trials, double chance, bool upward) {
  if (chance <= 0 || chance >= 1) return 0;
  constexpr double kExactUpToVariance = 1e5;
  if (trials * chance * (1 - chance) < kExactUpToVariance) {
    return upward ? incomplete_beta(count, trials - count + 1, chance)
                  : incomplete_beta_complement(count + 1, trials - count, chance);
  }
  // The bound of Zubkov and Serov, which is within one count of the truth and takes no series.
  const double excess = count + (upward ? -1 : 1) - (trials * chance);
  if ((excess > 0) != upward) return 1;
  const auto divergence = [](double expected, double over) {
    const double ratio = over / expected;
    return expected * (((1 + ratio) * log1p_less_x(ratio)) + (ratio * ratio));
  };
  return std::erfc(
             std::sqrt(divergence(trials * chance, excess) + divergence(trials * (1 - chance), -excess))) /
         2;
}

/// The level after `share` at which a cumulative chance is tested: decades, then even steps.
double next_level(double share) { return share < 1.0 / 320 ? share * 10 : share + (1.0 / 32); }

std::uint64_t cases_of(const Histogram& histogram, std::size_t k) {
  return k < histogram.size() ? histogram[k] : 0;
}

}  // namespace

double combined_p_value(std::span<const double> p_values) {
  if (p_values.empty()) return 1;
  return std::min(1.0, std::ranges::min(p_values) * static_cast<double>(p_values.size()));
}

double binomial_p_value(std::uint64_t successes, std::uint64_t trials, double chance, double slack) {
  const auto count = static_cast<double>(successes);
  const auto n = static_cast<double>(trials);
  const double low = std::min(chance, 1.0) * (1 - kRounding);
  const double high = (chance + slack) * (1 + kRounding);
  if (count < n * low) return std::min(1.0, 2 * binomial_tail(count, n, low, false));
  if (count > n * high) return std::min(1.0, 2 * binomial_tail(count, n, high, true));
  return 1;
}

double mean_p_value(const Histogram& histogram, std::span<const double> pmf, const Control& control) {
  const double listed = std::accumulate(pmf.begin(), pmf.end(), 0.0);
  double mean = 0;
  for (std::size_t k = 0; k < pmf.size(); ++k) mean += static_cast<double>(k) * pmf[k] / listed;
  double cases = 0;
  double excess = 0;
  double variance = 0;
  for (std::size_t k = 0; k < pmf.size(); ++k) {
    const double distance = static_cast<double>(k) - mean;
    const auto count = static_cast<double>(cases_of(histogram, k));
    cases += count;
    excess += count * distance;
    variance += distance * distance * pmf[k] / listed;
  }
  if (cases == 0 || listed == 0) return 1;
  const double gap = std::abs(excess / cases) - (kRounding * mean);
  if (gap <= 0) return 1;
  // Every tilt gives a true bound. The best is near gap / variance, where the normal curve has it.
  constexpr double kLargestExponent = 600;
  const double widest = std::min(4 * gap / variance, kLargestExponent / static_cast<double>(pmf.size()));
  Pacer pacer(control, "lengths", pmf.size());
  const auto log_bound = [&](double share) {
    const double tilt = std::copysign(share * widest, excess);
    double growth = 0;
    for (std::size_t k = 0; k < pmf.size(); ++k) {
      pacer.count(1, k);
      growth += pmf[k] * std::expm1(tilt * (static_cast<double>(k) - mean));
    }
    return cases * (std::log1p(growth / listed) - (std::abs(tilt) * gap));
  };
  constexpr int kBits = 10;
  return std::min(1.0, 2 * std::exp(least_value(log_bound, 0, 1, kBits)));
}

double count_p_value(const Histogram& histogram, double mean) {
  constexpr double kEnough = 1000;
  constexpr double kMargin = 1.5;
  const auto cases = static_cast<double>(total(histogram));
  if (cases < kEnough || !(cases * mean >= kEnough)) return 1;
  const Spread sampled = spread_of(histogram);
  // A sample that has missed the rare large counts understates their spread.
  const double sd = std::max(sampled.sd, std::sqrt(mean));
  return std::erfc(std::abs(sampled.mean - mean) / (kMargin * sd / std::sqrt(cases)) / std::numbers::sqrt2);
}

double distribution_p_value(const Histogram& histogram, std::uint64_t trials, std::span<const double> pmf,
                            double slack) {
  std::uint64_t beyond = 0;
  for (std::size_t k = 0; k < histogram.size(); ++k) {
    if (histogram[k] > 0 && (k < pmf.size() ? pmf[k] : slack) == 0) return 0;
    if (k >= pmf.size()) beyond += histogram[k];
  }
  const double listed = std::accumulate(pmf.begin(), pmf.end(), 0.0);
  std::vector<double> p_values;
  for (const bool from_top : {false, true}) {
    std::uint64_t count = from_top ? beyond : 0;
    double chance = 0;
    double level = std::min(0.1 / (static_cast<double>(trials) * listed), 0.25);
    for (std::size_t step = 0; step < pmf.size() && chance < listed / 2; ++step) {
      const std::size_t k = from_top ? pmf.size() - 1 - step : step;
      count += cases_of(histogram, k);
      chance += pmf[k];
      if (chance < level * listed) continue;
      p_values.push_back(binomial_p_value(count, trials, chance, from_top ? slack : 0));
      level = next_level(chance / listed);
    }
  }
  return combined_p_value(p_values);
}

}  // namespace chutes
