// How soon a watcher can notice that a die is loaded. That follows from its Kullback-Leibler divergence from
// a fair die, which is convex in the weights.
#pragma once

#include <utility>

#include "optimize/die/box.h"

namespace chutes {

/// The sum of w ln(w x faces) - w + 1 / faces. The last two parts cancel over a die, and keep each term above
/// 0.
double divergence(const Weights& weights);
/// Of one term. It is kept finite at a weight of 0.
double divergence_slope(double weight, std::size_t faces);

/// Infinite for a fair die.
double throws_to_notice(const Weights& die);
/// The most that lasts so many throws; infinite for none.
double divergence_that_lasts(double throws);

/// Whether the box has a die within the limit. It errs towards yes.
bool holds_a_die(const Box& box, double most_divergence);
/// `die`, moved towards the box's fairest as far as the limit needs.
Weights pulled_within(const Box& box, const Weights& die, double most_divergence);
/// The least and the most that one face can have within the limit, or a little past them.
std::pair<double, double> range_of_a_face(std::size_t faces, double most_divergence);

}  // namespace chutes
