// Uses all that 1.0.0 offered above chutes::game, as it was offered. Never edit it to follow a change.
#include <chutes/chutes.h>
#include <chutes/compare.h>
#include <chutes/optimize.h>
#include <chutes/simulate.h>
#include <chutes/solve.h>

#include <cmath>

#include "expect.h"

namespace {

using namespace chutes;

bool near(double value, double expected, double margin = 1e-4) { return std::abs(value - expected) < margin; }

void use_solve(const Game& game) {
  const Solution exact = solve(game, SolveOptions{true, true, true, true, 1000, Players{2}}, Control{});
  EXPECT(exact.status == Status::kCertain && exact.finish_probability == 1 && exact.shortest.size() == 7);
  const ExactLength& rolls = exact.rolls;
  EXPECT(near(rolls.mean, 39.2251) && rolls.mean_if_finished == exact.turns.mean && near(rolls.sd, 25.225));
  EXPECT(near(exact.log10_rolls, std::log10(rolls.mean)) && rolls.mean_fraction.starts_with("225837"));
  const Distribution lengths = rolls.distribution.value_or(Distribution{});
  EXPECT(lengths.pmf.at(7) > 0 && lengths.tail < 1e-12 && near(lengths.mean_within_cap, rolls.mean));
  EXPECT(lengths.mode == 22U && kQuantileShares[2] == 0.5 && lengths.quantiles[2] == 32U);
  const SquareDetail& square = exact.by_square.at(0);
  const JumpDetail& jump = exact.jumps.at(0);
  EXPECT(near(square.mean, rolls.mean) && square.visits == 1 && kMaxFractionSquares == 1000);
  EXPECT(jump.jump.to == 38 && near(jump.uses, 1.0 / 6) && near(jump.mean_without, 40.048));
  const Race race = exact.race.value_or(Race{});
  EXPECT(near(race.win.at(0), 0.5079) && near(race.places[1][1], 0.5079) && race.no_winner == 0);
  EXPECT(race.unresolved < 1e-12 && race.rounds.mean < race.turns.mean);
}

void use_simulate(const Game& game) {
  const Sample sample = simulate(game, SimulateOptions{20'000, 7, 1, Engine::kReference, 1000, 1, {2}});
  EXPECT(sample.status == Status::kCertain && sample.games == sample.finished + sample.stuck + sample.cut);
  const SampledLength& rolls = sample.rolls;
  EXPECT(near(rolls.mean, 39.2, 1) && rolls.mean_if_finished == rolls.mean && rolls.se < rolls.sd);
  EXPECT(rolls.ci95_low < rolls.ci95_high && rolls.min == 7U && rolls.max == rolls.histogram.size() - 1);
  EXPECT(sample.turns && sample.race && sample.win_se.size() == 2 && sample.precision_met == true);
  EXPECT(simulate(game, {.games = kMaxGames, .engine = Engine::kCohort}).finished == kMaxGames);
}

void use_compare(const Game& game) {
  const Comparison result =
      compare(game, CompareOptions{{10'000}, 0.001, true, Die::loaded({1, 1, 1, 1, 1, 9})});
  const AgreementTest& test = result.tests.at(0);
  EXPECT(!result.agree && result.p_value < 0.001 && test.name == "endings" && test.p_value == 1);
  EXPECT(result.exact.rolls.distribution && result.sampled.games == 10'000 && result.left_out.empty());
}

void use_optimize(const Game& game) {
  Control control;
  control.save = [](const std::string& /*stage*/, const std::string& /*state*/) {};
  control.load = [](const std::string& /*stage*/) { return std::string(); };
  const Optimum optimum =
      optimize(game, OptimizeOptions{Objective::kRolls, 0, 1, 1e-4, 5000, {100}}, control);
  const RatedDie best = optimum.best.value_or(RatedDie{});
  EXPECT(best.weights.at(4) == 1 && best.value == 16 && near(optimum.fair_value, 39.2251));
  EXPECT(optimum.proven && optimum.bound <= 16 && optimum.regions > 0 && optimum.every_face_set_tried);
  EXPECT(!optimum.local_optima.empty() && optimum.value_if_imperfect > 16 && optimum.sampled);
  EXPECT(OptimizeOptions{}.objective == Objective::kWin && kMaxOptimizedFaces == 20);
}

}  // namespace

int main() {
  const Game game(classic_board());
  use_solve(game);
  use_simulate(game);
  use_compare(game);
  use_optimize(game);
  return failures;
}
