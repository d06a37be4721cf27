// From the chance of each length to its mode and quantiles.
#pragma once

#include "chutes/race.h"

namespace chutes {

/// Exact lists end once the tail is below this share of the games that finish.
inline constexpr double kTailShare = 0.999e-12;

/// `pmf` and `tail` are shares of the games that finish, so that a rare finish loses no digits.
Distribution distribution_of(std::vector<double> pmf, double tail, double finish_chance);

/// Of a race's rounds, from the chance of a win in each and of one later. It drops a negligible end.
Distribution rounds_distribution(std::vector<double> won_in, double won_later);

}  // namespace chutes
