#include "app/results/digest.h"

#include "app/results/wording.h"

namespace chutes {
namespace {

void add_race(const Race& race, const Request& request, Digest& digest) {
  digest.win = race.win[request.players.seat - 1];
  digest.rounds_mean = race.rounds.mean;
  digest.edge = race.edge();
  digest.note(Caution::kUnresolvedRace, race.unresolved - race.endless > 1e-10);
  digest.note(Caution::kEndlessRace, race.endless > 0);
}

void add(const Sample& sample, const Request& request, Digest& digest) {
  digest.sampled_mean = sample.rolls.mean_if_finished;
  digest.sampled_se = sample.rolls.se;
  digest.games = sample.games;
  if (sample.turns) digest.turns_mean = sample.turns->mean_if_finished;
  if (sample.race) add_race(*sample.race, request, digest);
  digest.note(Caution::kCutGames, sample.cut > 0 && !sample.counts_races);
  digest.note(Caution::kImprecise, !sample.precision_met.value_or(true));
}

void add(const Solution& solution, const Request& request, Digest& digest) {
  digest.exact_mean = solution.rolls.mean_if_finished;
  digest.log10_mean = solution.log10_rolls;
  digest.turns_mean = solution.turns.mean_if_finished;
  if (solution.race) add_race(*solution.race, request, digest);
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

void add(const Comparison& comparison, const Request& request, Digest& digest) {
  add(comparison.sampled, request, digest);
  add(comparison.exact, request, digest);
  digest.p_value = comparison.p_value;
  digest.agree = comparison.agree;
  digest.note(Caution::kTestsLeftOut, !comparison.left_out.empty());
}

void add(const Optimum& optimum, const Request& request, Digest& digest) {
  if (optimum.sampled) add(*optimum.sampled, request, digest);
  if (optimum.best) {
    digest.weights = optimum.best->weights;
    digest.value = optimum.best->value;
  }
  const bool races = request.search.objective == Objective::kWin;
  digest.note(Caution::kUnresolvedRace, races && !optimum.best && digest.min_rolls > request.max_rolls);
  digest.fair_value = optimum.fair_value;
  digest.proven = optimum.proven;
  digest.note(Caution::kTooLarge, std::isinf(optimum.fair_value) || std::isinf(optimum.value_if_imperfect));
  digest.note(Caution::kInterrupted, optimum.interrupted);
}

void add(const Duel& duel, const Request& /*request*/, Digest& digest) {
  if (duel.sampled) digest.games = duel.sampled->games;
  digest.weights = duel.strategies[0].front().weights;
  digest.value = duel.value;
  digest.fair_value = duel.fair_value;
  digest.proven = duel.proven;
  digest.note(Caution::kInterrupted, duel.interrupted);
}

void add(const Design& design, const Request& request, Digest& digest) {
  add(design.exact, request, digest);
  digest.status = design.exact.status;
  digest.min_rolls = design.exact.shortest.size();
  digest.missed = misses_of(design);
  digest.note(Caution::kMissedAim, !design.met);
  digest.note(Caution::kInterrupted, design.interrupted);
}

}  // namespace

Digest digest_of(const Answer& answer, const Game& game, std::uint64_t index, const Request& request) {
  Digest digest{index, game.board().squares(), game.status(), game.shortest().size()};
  std::visit([&](const auto& found) { add(found, request, digest); }, answer);
  return digest;
}

}  // namespace chutes
