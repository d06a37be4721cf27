#include "chutes/solve.h"

#include <algorithm>
#include <cmath>

#include "analysis/exact/chain_values.h"
#include "analysis/exact/exact_race.h"
#include "analysis/exact/joint/joint_race.h"
#include "game/distribution.h"
#include "game/lineup.h"
#include "game/states.h"

namespace chutes {
namespace {

void add_lengths(const Game& game, const SolveOptions& options, Solution& solution, const Control& control) {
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
      chain_values(chain, die_of(game), {.sd = options.sd, .conditioned = options.distribution}, control);
  const bool certain = game.status() == Status::kCertain;
  const auto length = [&](Count count, Spread spread) {
    ExactLength exact{certain ? spread.mean : kUndefined, spread.mean, spread.sd};
    if (options.distribution) {
      Lengths finished = walk_lengths(chain, values.conditioned, count, {options.max_rolls, kTailShare},
                                      control, "distribution");
      exact.distribution = distribution_of(std::move(finished.pmf), finished.playing, values.finish_chance);
    }
    return exact;
  };
  solution.finish_probability = values.finish_chance;
  solution.log10_rolls = values.log10_rolls;
  solution.rolls = length(Count::kRolls, values.rolls);
  solution.turns = game.turns_are_rolls() ? solution.rolls : length(Count::kTurns, values.turns);
  if (options.fraction && certain) add_fractions(chain, die_of(game), solution, control);
}

Race race_apart(const Lineup& lineup, std::uint64_t max_turns, const Control& control) {
  Control inner = control;
  const BySeat<Lengths> turns(lineup, [&](const Game& game, std::size_t number) {
    Lengths lengths =
        turns_to_finish(game, {max_turns, kRaceTolerance}, inner, number == 0 ? "race" : rival_name(number));
    inner.memory_in_use += kBytesAStep * static_cast<double>(lengths.pmf.size()) / 2;
    return lengths;
  });
  ExactRace exact = exact_race(turns.seats(), control);
  exact.race.rounds_distribution = rounds_distribution(std::move(exact.rounds), exact.race.unresolved);
  return exact.race;
}

Race solve_race(const Lineup& lineup, const SolveOptions& options, const Control& control) {
  const Match start(lineup, Until::kAll, options.max_rolls);
  if (lineup.captures()) return solve_joint_race(start, joint_options(lineup, options), control);
  Race race = race_apart(lineup, options.max_rolls, control);
  if (options.fraction) race.win_fraction = win_fractions(lineup, control);
  if (options.leads)
    race.lead_changes = solve_joint_race(start, joint_options(lineup, options), control).lead_changes;
  return race;
}

}  // namespace

Solution solve(const Game& game, const SolveOptions& options, const Control& control) {
  if (options.fraction) check_fraction_limit(states_of(game).squares);
  check_squares(game, options.players, options.leads);
  const Lineup lineup(game, options.players, control);
  Control inner = holding(control, lineup.bytes());
  check_race_size(lineup, options, inner);
  Solution solution;
  solution.status = game.status();
  solution.shortest = game.shortest();
  if (game.status() != Status::kUnsolvable || options.distribution)
    add_lengths(game, options, solution, inner);
  if (solution.rolls.distribution)
    inner.memory_in_use += kBytesAStep * static_cast<double>(solution.rolls.distribution->pmf.size());
  if (options.detail) add_detail(game, solution, inner);
  if (lineup.seats() > 1) solution.race = solve_race(lineup, options, inner);
  return solution;
}

}  // namespace chutes
