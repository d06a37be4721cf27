#include "chutes/solve.h"

#include <algorithm>
#include <cmath>

#include "analysis/exact/chain_values.h"
#include "analysis/exact/exact_race.h"
#include "game/lineup.h"

namespace chutes {
namespace {

/// From the lengths of games that finish, so that a rare finish loses no digits.
Distribution distribution_of(Lengths finished, double finish_chance) {
  // Lets a share that is met exactly, such as a half, count as met despite rounding.
  constexpr double kSlack = 1e-13;
  Distribution distribution;
  double listed = 0;
  double sum = 0;
  std::size_t quantile = 0;
  for (std::size_t k = 0; k < finished.pmf.size(); ++k) {
    listed += finished.pmf[k];
    sum += static_cast<double>(k) * finished.pmf[k];
    for (; quantile < kQuantileShares.size() && listed >= kQuantileShares[quantile] - kSlack; ++quantile) {
      distribution.quantiles[quantile] = k;
    }
  }
  if (listed > 0) {
    const double highest = std::ranges::max(finished.pmf) * (1 - kSlack);
    distribution.mode = std::ranges::find_if(finished.pmf, [&](double chance) { return chance >= highest; }) -
                        finished.pmf.begin();
    distribution.mean_within_cap = sum / listed;
  }
  distribution.tail = finished.playing * finish_chance;
  distribution.pmf = std::move(finished.pmf);
  for (double& chance : distribution.pmf) chance *= finish_chance;
  return distribution;
}

void add_lengths(const Game& game, const SolveOptions& options, Solution& solution, const Control& control) {
  constexpr double kTail = 0.999e-12;
  // With little memory to spare the quick mean could answer where the whole solution is refused.
  constexpr double kAmpleBytes = 1 << 24;
  const bool means_alone =
      memory_left(control) > kAmpleBytes && !options.sd && !options.distribution && !options.fraction;
  if (const std::optional<double> mean = means_alone ? quick_mean(game) : std::nullopt) {
    solution.finish_probability = 1;
    solution.log10_rolls = std::log10(*mean);
    solution.rolls = solution.turns = {*mean, *mean};
    return;
  }
  const Chain chain(game, Chain::Scope::kFromStart, control);
  const ChainValues values =
      chain_values(chain, game.rules().die, {.sd = options.sd, .conditioned = options.distribution}, control);
  const bool certain = game.status() == Status::kCertain;
  const auto length = [&](Count count, Spread spread) {
    ExactLength exact{certain ? spread.mean : kUndefined, spread.mean, spread.sd};
    if (options.distribution) {
      exact.distribution = distribution_of(
          walk_lengths(chain, values.conditioned, count, {options.max_rolls, kTail}, control, "distribution"),
          values.finish_chance);
    }
    return exact;
  };
  solution.finish_probability = values.finish_chance;
  solution.log10_rolls = values.log10_rolls;
  solution.rolls = length(Count::kRolls, values.rolls);
  solution.turns = game.turns_are_rolls() ? solution.rolls : length(Count::kTurns, values.turns);
  if (options.fraction && certain) add_fractions(chain, game.rules().die, solution, control);
}

Race solve_race(const Lineup& lineup, std::uint64_t max_turns, const Control& control) {
  Control inner = control;
  const BySeat<Lengths> turns(lineup, [&](const Game& game, std::size_t number) {
    Lengths lengths =
        turns_to_finish(game, {max_turns, kRaceTolerance}, inner, number == 0 ? "race" : rival_name(number));
    inner.memory_in_use += kBytesAStep * static_cast<double>(lengths.pmf.size()) / 2;
    return lengths;
  });
  return exact_race(turns.seats(), control).race;
}

}  // namespace

Solution solve(const Game& game, const SolveOptions& options, const Control& control) {
  if (options.fraction) check_fraction_limit(game.board().squares());
  const Lineup lineup(game, options.players, control);
  Control inner = holding(control, lineup.bytes());
  Solution solution;
  solution.status = game.status();
  solution.shortest = game.shortest();
  if (game.status() != Status::kUnsolvable || options.distribution)
    add_lengths(game, options, solution, inner);
  if (solution.rolls.distribution)
    inner.memory_in_use += kBytesAStep * static_cast<double>(solution.rolls.distribution->pmf.size());
  if (options.detail) add_detail(game, solution, inner);
  if (lineup.seats() > 1) solution.race = solve_race(lineup, options.max_rolls, inner);
  return solution;
}

}  // namespace chutes
