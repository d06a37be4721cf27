// From counts to means, intervals and shares.
#include "sim/tally.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/special_functions.h"
#include "game/distribution.h"
#include "game/lineup.h"

namespace chutes {
namespace {

void add(Histogram& sum, const Histogram& part) {
  sum.resize(std::max(sum.size(), part.size()));
  for (std::size_t k = 0; k < part.size(); ++k) sum[k] += part[k];
}

/// From the spread of the squared deviations.
double error_of_the_sd(const Histogram& histogram, Spread spread, double count) {
  if (spread.sd == 0) return 0;
  double squares = 0;
  for (std::size_t k = 0; k < histogram.size(); ++k) {
    const double deviation = static_cast<double>(k) - spread.mean;
    squares +=
        static_cast<double>(histogram[k]) * std::pow((deviation * deviation) - (spread.sd * spread.sd), 2);
  }
  return std::sqrt(squares) / count / (2 * spread.sd);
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
  length.sd_se = error_of_the_sd(histogram, spread, count);
  length.se = spread.sd / std::sqrt(count);
  const double reach = length.se * student_t_quantile(count - 1, 0.975);
  length.ci95_low = spread.mean - reach;
  length.ci95_high = spread.mean + reach;
  return length;
}

Race race_of(const Tally& tally, const SimulateOptions& options) {
  const int players = options.players.count;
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
  race.endless = share(tally.table.endless);
  const Histogram rounds = race_rounds(tally, players);
  race.rounds = spread_of(rounds);
  race.turns = spread_of(tally.race_turns);
  std::vector<double> won_in(rounds.size());
  std::ranges::transform(rounds, won_in.begin(), share);
  race.rounds_distribution =
      rounds_distribution(std::move(won_in), share(tally.unresolved - tally.table.endless));
  if (pieces_meet(options.players)) race.captures = spread_of(tally.table.captures).mean;
  if (options.leads) race.lead_changes = spread_of(tally.table.lead_changes).mean;
  return race;
}

}  // namespace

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

std::string store(const Tally& tally) { return pack(tally, tally.table); }

Tally restore_tally(std::string_view bytes) {
  Tally tally;
  unpack_leading(bytes, tally, tally.table);
  return tally;
}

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
  add(table.captures, other.table.captures);
  add(table.lead_changes, other.table.lead_changes);
  table.endless += other.table.endless;
  table.cut_short += other.table.cut_short;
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

bool is_precise(const Tally& tally, const SimulateOptions& options) {
  constexpr std::uint64_t kLeastFinished = 10'000;
  const Histogram watched =
      pieces_meet(options.players) ? race_rounds(tally, options.players.count) : tally.rolls;
  if (total(watched) < kLeastFinished) return false;
  const SampledLength length = length_of(watched, true);
  return (length.ci95_high - length.ci95_low) / 2 <= options.precision;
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
    sample.race = race_of(tally, options);
    sample.rounds = length_of(race_rounds(tally, options.players.count), true);
    for (const double win : sample.race->win) {
      sample.win_se.push_back(std::sqrt(win * (1 - win) / static_cast<double>(tally.games)));
    }
    const auto [least, most] = std::ranges::minmax(sample.race->win);
    sample.edge_se = std::sqrt((most + least - std::pow(most - least, 2)) / static_cast<double>(tally.games));
    if (pieces_meet(options.players)) sample.captures_se = length_of(tally.table.captures, true).se;
    if (options.leads) sample.lead_changes_se = length_of(tally.table.lead_changes, true).se;
  }
  if (pieces_meet(options.players)) {
    sample.counts_races = true;
    sample.finished = total(tally.race_turns);
    sample.stuck = tally.no_winner;
    sample.cut = tally.unresolved;
    sample.rolls = {};
    sample.turns.reset();
  }
  if (options.precision > 0) sample.precision_met = is_precise(tally, options);
  return sample;
}

}  // namespace chutes
