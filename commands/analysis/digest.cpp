#include "commands/analysis/digest.h"

#include <fmt/format.h>

#include "app/wording.h"
#include "base/special_functions.h"
#include "sim/tally.h"

namespace chutes {
namespace {

void add_race(const Race& race, const Request& request, Digest& digest) {
  digest.win = race.win[request.players.seat - 1];
  digest.rounds_mean = race.rounds.mean;
  digest.edge = race.edge();
  digest.note(Caution::kUnresolvedRace, race.unresolved - race.endless > 1e-10);
  digest.note(Caution::kEndlessRace, race.endless > 0);
}

}  // namespace

void add_to_digest(const Sample& sample, const Request& request, Digest& digest) {
  digest.sampled_mean = sample.rolls.mean_if_finished;
  digest.sampled_se = sample.rolls.se;
  digest.games = sample.games;
  if (sample.turns) digest.turns_mean = sample.turns->mean_if_finished;
  if (sample.turns) digest.turns_se = sample.turns->se;
  if (sample.race && sample.rounds) {
    add_race(*sample.race, request, digest);
    digest.win_se = sample.win_se[request.players.seat - 1];
    digest.rounds_se = sample.rounds->se;
    digest.edge_se = sample.edge_se;
    const auto won = static_cast<double>(total(sample.rounds->histogram));
    digest.note(Caution::kFewRaces,
                request.extras.distribution && won > 0 && !resolves(won, kQuantileShares.back()));
  }
  digest.note(Caution::kCutGames, sample.cut > 0 && !sample.counts_races);
  digest.note(Caution::kImprecise, !sample.precision_met.value_or(true));
}

void add_to_digest(const Solution& solution, const Request& request, Digest& digest) {
  digest.exact_mean = solution.rolls.mean_if_finished;
  digest.log10_mean = solution.log10_rolls;
  digest.turns_mean = solution.turns.mean_if_finished;
  digest.turns_se = kUndefined;
  if (solution.race) {
    add_race(*solution.race, request, digest);
    digest.win_se = digest.rounds_se = digest.edge_se = kUndefined;
  }
  digest.note(Caution::kNoWinFraction,
              request.extras.fraction && solution.race && solution.race->win_fraction.empty());
  if (solution.skill) {
    digest.beats_greedy = solution.skill->best_beats_greedy;
    digest.beats_random = solution.skill->best_beats_random;
  }
  digest.note(Caution::kLevelOptions, request.has_choices() && digest.turns_mean > 1e10);
  bool too_large = std::isinf(digest.exact_mean) || std::isinf(solution.rolls.sd);
  for (const SquareDetail& square : solution.by_square) too_large |= std::isinf(square.mean + square.visits);
  for (const JumpDetail& jump : solution.jumps) too_large |= std::isinf(jump.mean_without);
  digest.note(Caution::kTooLarge, too_large);
  digest.note(Caution::kTooSmall,
              solution.status == Status::kPossible && !std::isnormal(solution.finish_probability));
  digest.note(
      Caution::kCappedDistribution,
      solution.rolls.distribution && solution.rolls.distribution->tail > 1e-12 * solution.finish_probability);
}

std::string mean_rolls(const Digest& digest) {
  if (std::isnan(digest.exact_mean)) return with_error(digest.sampled_mean, digest.sampled_se);
  if (!std::isinf(digest.exact_mean)) return figure(digest.exact_mean);
  const double exponent = std::floor(digest.log10_mean);
  return fmt::format("{:.3f}e+{:.0f}", std::pow(10, digest.log10_mean - exponent), exponent);
}

/// At 5%, shared among all the pairs.
bool is_noise(double range, double se, int figures) {
  constexpr double kAsIfNormal = 1e9;
  const double pairs = figures * (figures - 1) / 2.0;
  return se > 0 && figures > 1 && range <= se * student_t_quantile(kAsIfNormal, 1 - (0.025 / pairs));
}

std::string edge_text(double edge, double se, int players) {
  if (std::isnan(se)) return figure(edge, 3);
  return with_error(edge, se) + (is_noise(edge, se, players) ? " (noise)" : "");
}

}  // namespace chutes
