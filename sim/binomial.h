// Binomial draws that stay right up to 1e15 trials.
#pragma once

#include <boost/random/binomial_distribution.hpp>
#include <boost/random/uniform_01.hpp>
#include <cmath>
#include <cstdint>

namespace chutes {

/// The successes in `trials`, for a `chance` of at most a half. Boost's own inversion, used below a mean
/// of 11, raises 1 - chance to the power `trials` and so goes wrong from about 1e12 trials.
template <class Generator>
std::uint64_t draw_binomial(Generator& generator, std::uint64_t trials, double chance) {
  const auto n = static_cast<double>(trials);
  if (n * chance >= 11) {
    return boost::random::binomial_distribution<std::int64_t, long double>(static_cast<std::int64_t>(trials),
                                                                           chance)(generator);
  }
  const double odds = chance / (1 - chance);
  const double none = std::exp(n * std::log1p(-chance));
  while (true) {
    double left = boost::random::uniform_01<double>()(generator);
    double mass = none;
    for (std::uint64_t successes = 0; mass > 0; ++successes) {
      if (left < mass) return successes;
      left -= mass;
      mass *= odds * static_cast<double>(trials - successes) / static_cast<double>(successes + 1);
    }
    // Rounding left a sliver of chance past the last count: draw again.
  }
}

}  // namespace chutes
