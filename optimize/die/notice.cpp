#include "optimize/die/notice.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chutes {
namespace {

/// Wald's bound for a watcher who accuses one fair die in this many.
constexpr double kFairDiceAnAccusation = 20;

/// The shares of the way from `within` to `outer` that lie just inside the limit, and just outside it.
std::pair<double, double> crossing(const Weights& within, const Weights& outer, double most_divergence) {
  double inside = 0;
  double outside = 1;
  for (int halving = 0; halving < 60; ++halving) {
    const double middle = std::midpoint(inside, outside);
    (divergence(blend(within, outer, middle)) <= most_divergence ? inside : outside) = middle;
  }
  return {inside, outside};
}

}  // namespace

double divergence(const Weights& weights) {
  const auto faces = static_cast<double>(weights.size());
  double sum = 0;
  for (const double weight : weights) {
    const double excess = (weight * faces) - 1;
    sum += excess > -1 ? ((1 + excess) * std::log1p(excess)) - excess : 1;
  }
  return std::max(sum / faces, 0.0);
}

double divergence_slope(double weight, std::size_t faces) {
  return std::log(std::max(weight * static_cast<double>(faces), 1e-30));
}

double throws_to_notice(const Weights& die) {
  constexpr double kRoundingOfAFairDie = 1e-30;
  const double from_fair = divergence(die);
  return from_fair < kRoundingOfAFairDie ? INFINITY : std::log(kFairDiceAnAccusation) / from_fair;
}

double divergence_that_lasts(double throws) {
  return throws > 0 ? std::log(kFairDiceAnAccusation) / throws : INFINITY;
}

bool holds_a_die(const Box& box, double most_divergence) {
  if (box.is_empty()) return false;
  return std::isinf(most_divergence) || divergence(box.fairest()) <= most_divergence * (1 + 1e-7);
}

Weights pulled_within(const Box& box, const Weights& die, double most_divergence) {
  if (std::isinf(most_divergence) || divergence(die) <= most_divergence) return die;
  const Weights fairest = box.fairest();
  return blend(fairest, die, crossing(fairest, die, most_divergence).first);
}

std::pair<double, double> range_of_a_face(std::size_t faces, double most_divergence) {
  constexpr double kPad = 1e-12;
  if (faces == 1 || std::isinf(most_divergence)) return {0, 1};
  const Weights fair(faces, 1 / static_cast<double>(faces));
  // The other faces diverge least when they are equal.
  const auto furthest_towards = [&](double weight) {
    Weights outer(faces, (1 - weight) / static_cast<double>(faces - 1));
    outer[0] = weight;
    return std::lerp(fair[0], weight, crossing(fair, outer, most_divergence).second);
  };
  return {std::max(furthest_towards(0) - kPad, 0.0), std::min(furthest_towards(1) + kPad, 1.0)};
}

}  // namespace chutes
