#include "optimize/die/race_batch.h"

#include <cmath>
#include <numeric>

#include "base/parallel.h"
#include "game/states.h"

namespace chutes {
namespace {

/// Of the races that were lost, or of those that were won: their weights, and those times each outcome's
/// count.
struct WeightedRaces {
  double races = 0;
  std::vector<double> thrown = {};
};

using LostAndWon = std::array<WeightedRaces, 2>;

LostAndWon weigh(const RaceLog& log, const std::vector<double>& log_ratios) {
  const WeightedRaces none{0, std::vector<double>(log_ratios.size())};
  LostAndWon sums{none, none};
  const std::uint16_t* thrown = log.thrown.data();
  for (const std::uint8_t won : log.won) {
    const double weight = std::exp(std::inner_product(log_ratios.begin(), log_ratios.end(), thrown, 0.0));
    sums[won].races += weight;
    for (double& sum : sums[won].thrown) sum += weight * *thrown++;
  }
  return sums;
}

}  // namespace

RaceBatch::RaceBatch(const Problem& problem, const Weights& die, const SimulateOptions& options)
    : outcomes_(&dice_of(problem.game())),
      die_(die),
      races_(static_cast<double>(options.games)),
      logs_(log_races(with_die(problem.game(), Die::loaded(die), problem.control()), options,
                      problem.control())) {}

RatedDie RaceBatch::rating() const {
  double won = 0;
  for (const RaceLog& log : logs_) won += static_cast<double>(std::ranges::count(log.won, 1));
  const double share = won / races_;
  return {die_, share, std::sqrt(share * (1 - share) / races_)};
}

double RaceBatch::rolls() const {
  double rolls = 0;
  for (const RaceLog& log : logs_) rolls = std::accumulate(log.thrown.begin(), log.thrown.end(), rolls);
  return rolls / races_;
}

double RaceBatch::steps() const {
  double steps = 0;
  for (const RaceLog& log : logs_) steps += static_cast<double>(log.steps);
  return steps / races_;
}

double RaceBatch::value(const Weights& faces, double /*tolerance*/, std::vector<double>* by_outcome) const {
  const std::vector<double> chances = outcomes_->chances(faces, outcomes_->dice());
  std::vector<double> log_ratios = outcomes_->chances(die_, outcomes_->dice());
  for (std::size_t at = 0; at < chances.size(); ++at)
    log_ratios[at] = chances[at] > 0 ? std::log(chances[at] / log_ratios[at]) : 0;
  std::vector<LostAndWon> blocks(logs_.size());
  for_each_in_parallel(0, logs_.size(), [&](std::size_t at) { blocks[at] = weigh(logs_[at], log_ratios); });
  double wins = 0;
  double races = 0;
  for (const auto& [lost, won] : blocks) {
    wins += won.races;
    races += won.races + lost.races;
  }
  const double value = wins / races;
  for (std::size_t at = 0; by_outcome != nullptr && at < chances.size(); ++at) {
    if (chances[at] == 0) continue;
    for (const auto& [lost, won] : blocks)
      (*by_outcome)[at] +=
          (((1 - value) * won.thrown[at]) - (value * lost.thrown[at])) / (races * chances[at]);
  }
  return value;
}

}  // namespace chutes
