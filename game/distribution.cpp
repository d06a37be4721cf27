#include "game/distribution.h"

#include <numeric>

namespace chutes {

Distribution distribution_of(std::vector<double> pmf, double tail, double finish_chance) {
  // Lets a share that is met exactly, such as a half, count as met despite rounding.
  constexpr double kSlack = 1e-13;
  Distribution distribution;
  double listed = 0;
  double sum = 0;
  std::size_t quantile = 0;
  for (std::size_t k = 0; k < pmf.size(); ++k) {
    listed += pmf[k];
    sum += static_cast<double>(k) * pmf[k];
    for (; quantile < kQuantileShares.size() && listed >= kQuantileShares[quantile] - kSlack; ++quantile) {
      distribution.quantiles[quantile] = k;
    }
  }
  if (listed > 0) {
    const double highest = std::ranges::max(pmf) * (1 - kSlack);
    distribution.mode =
        std::ranges::find_if(pmf, [&](double chance) { return chance >= highest; }) - pmf.begin();
    distribution.mean_within_cap = sum / listed;
  }
  distribution.tail = tail * finish_chance;
  distribution.pmf = std::move(pmf);
  for (double& chance : distribution.pmf) chance *= finish_chance;
  return distribution;
}

Distribution rounds_distribution(std::vector<double> won_in, double won_later) {
  const double won = std::accumulate(won_in.begin(), won_in.end(), won_later);
  if (won == 0) return {.pmf = {0}};
  for (; won_in.size() > 1 && won_later + won_in.back() < kTailShare * won; won_in.pop_back())
    won_later += won_in.back();
  for (double& chance : won_in) chance /= won;
  return distribution_of(std::move(won_in), won_later / won, won);
}

}  // namespace chutes
