// From counts to means, intervals and shares.
#include "sim/tally.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace chutes {
namespace {

void add(Histogram& sum, const Histogram& part) {
  sum.resize(std::max(sum.size(), part.size()));
  for (std::size_t k = 0; k < part.size(); ++k) sum[k] += part[k];
}

/// The sums are exact, so the result does not depend on the processor's long double.
Spread spread_of(const Histogram& histogram) {
  __extension__ using Wide = __int128;
  const std::uint64_t count = total(histogram);
  if (count == 0) return {};
  Wide sum = 0;
  for (std::size_t k = 0; k < histogram.size(); ++k) sum += Wide{histogram[k]} * k;
  const Wide whole = sum / count;
  Wide squares = 0;
  for (std::size_t k = 0; k < histogram.size(); ++k) squares += (k - whole) * (k - whole) * histogram[k];
  const auto rest = static_cast<double>(sum % count);
  const auto n = static_cast<double>(count);
  const double variance = (static_cast<double>(squares) - (rest * rest / n)) / (n - 1);
  return {static_cast<double>(whole) + (rest / n),
          count > 1 ? std::sqrt(std::max(variance, 0.0)) : kUndefined};
}

SampledLength length_of(const Histogram& histogram, bool every_game_finishes) {
  SampledLength length;
  length.histogram = histogram;
  const auto count = static_cast<double>(total(histogram));
  if (count == 0) return length;
  const Spread spread = spread_of(histogram);
  length.mean = every_game_finishes ? spread.mean : kUndefined;
  length.mean_if_finished = spread.mean;
  length.min = std::ranges::find_if(histogram, [](auto games) { return games > 0; }) - histogram.begin();
  length.max = histogram.size() - 1;
  if (count < 2) return length;
  length.sd = spread.sd;
  length.se = spread.sd / std::sqrt(count);
  const double reach = length.se * quantile(boost::math::students_t(count - 1), 0.975);
  length.ci95_low = spread.mean - reach;
  length.ci95_high = spread.mean + reach;
  return length;
}

Race race_of(const Tally& tally, int players) {
  const auto share = [&](std::uint64_t races) {
    return static_cast<double>(races) / static_cast<double>(tally.games);
  };
  Race race;
  race.places.assign(players, std::vector<double>(players));
  for (std::size_t cell = 0; cell < tally.places.size(); ++cell) {
    race.places.at(cell / players)[cell % players] = share(tally.places[cell]);
  }
  for (const auto& places : race.places) race.win.push_back(places[0]);
  race.no_winner = share(tally.no_winner);
  race.unresolved = share(tally.unresolved);
  race.rounds = spread_of(race_rounds(tally, players));
  race.turns = spread_of(tally.race_turns);
  return race;
}

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
  games += other.games;
  stuck += other.stuck;
  cut += other.cut;
  add(rolls, other.rolls);
  add(turns, other.turns);
  add(race_turns, other.race_turns);
  add(places, other.places);
  no_winner += other.no_winner;
  unresolved += other.unresolved;
  return *this;
}

std::uint64_t total(const Histogram& histogram) {
  return std::accumulate(histogram.begin(), histogram.end(), std::uint64_t{0});
}

Histogram race_rounds(const Tally& tally, int players) {
  Histogram rounds;
  for (std::size_t turn = 1; turn < tally.race_turns.size(); ++turn) {
    rounds.resize(((turn - 1) / players) + 2);
    rounds.back() += tally.race_turns[turn];
  }
  return rounds;
}

bool is_precise(const Tally& tally, double precision) {
  constexpr std::uint64_t kLeastFinished = 10'000;
  if (total(tally.rolls) < kLeastFinished) return false;
  const SampledLength rolls = length_of(tally.rolls, true);
  return (rolls.ci95_high - rolls.ci95_low) / 2 <= precision;
}

Sample summarize(const Game& game, const SimulateOptions& options, const Tally& tally) {
  Sample sample;
  sample.status = game.status();
  sample.games = tally.games;
  sample.finished = total(tally.rolls);
  sample.stuck = tally.stuck;
  sample.cut = tally.cut;
  const bool every_game_finishes = game.status() == Status::kCertain && tally.cut == 0;
  sample.rolls = length_of(tally.rolls, every_game_finishes);
  if (game.turns_are_rolls()) {
    sample.turns = sample.rolls;
  } else if (options.engine != Engine::kCohort) {
    sample.turns = length_of(tally.turns, every_game_finishes);
  }
  if (options.players.count > 1) {
    sample.race = race_of(tally, options.players.count);
    for (const double win : sample.race->win) {
      sample.win_se.push_back(std::sqrt(win * (1 - win) / static_cast<double>(tally.games)));
    }
  }
  if (options.precision > 0) sample.precision_met = is_precise(tally, options.precision);
  return sample;
}

}  // namespace chutes
