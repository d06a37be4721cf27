#include "chutes/optimize.h"

#include <fmt/format.h>

#include <cmath>

#include "base/stage.h"
#include "chutes/solve.h"
#include "game/lineup.h"
#include "game/states.h"
#include "optimize/die/sampled_search.h"
#include "optimize/die/search.h"
#include "optimize/optimize_checks.h"
#include "optimize/proof/proof.h"
#include "sim/tally.h"

namespace chutes {

void check_options(const OptimizeOptions& options, int faces, std::string_view command) {
  SimulateOptions check = options.simulation;
  check.games = std::max<std::uint64_t>(check.games, 1);
  check_options(check);
  if (faces > kMaxOptimizedFaces) {
    throw Error(fmt::format("--faces {} is past the limit of 20 faces for {}", faces, command), {"faces"});
  }
  if (options.objective == Objective::kWin && options.simulation.players.count < 2) {
    throw Error("--objective win needs a race: give 2 or more --players, or use --objective rolls",
                {"objective", "players"});
  }
  if (!(options.tolerance > 0)) throw Error("the tolerance must be above 0");
  if (!(options.unnoticed >= 0 && options.unnoticed <= 1e12))
    throw Error("--unnoticed is from 0 to the limit of 1e12 throws", {"unnoticed"});
  const Box allowed{Weights(faces, options.min_weight), Weights(faces, options.max_weight)};
  const bool in_range =
      options.min_weight >= 0 && options.max_weight <= 1 && options.min_weight <= options.max_weight;
  if (!in_range || allowed.is_empty()) {
    throw Error(
        fmt::format("no die can meet these bounds: its {0} chances must sum to 1, so --min-weight ({1}) "
                    "must be from 0 to 1/{0}, and --max-weight ({2}) from 1/{0} to 1",
                    faces, options.min_weight, options.max_weight),
        {"min-weight", "max-weight"});
  }
}

std::uint64_t games_for_a_check(const Game& game, const SimulateOptions& options, const Control& control) {
  constexpr double kRollsAGame = 1000;
  constexpr double kLeastRolls = 1e9;
  const double mean = solve(game, {.sd = false}, silenced(control)).rolls.mean_if_finished;
  const double rolls_a_game = std::min(mean, static_cast<double>(options.max_rolls));
  const auto games = static_cast<double>(options.games);
  const double affordable = std::max(kRollsAGame * games, kLeastRolls) / rolls_a_game;
  return affordable < games ? static_cast<std::uint64_t>(std::ceil(affordable)) : options.games;
}

void refuse_choices(std::string_view command) {
  throw Error(
      fmt::format(
          "{} does not take a game with choices (--choose, --bag), as each die would change the best play",
          command),
      {"choose", "bag"});
}

namespace {

Optimum search_and_prove(const Problem& problem, const Control& control) {
  const OptimizeOptions& options = problem.options();
  const Weights& fair = problem.game().rules().die.chances();
  Optimum optimum;
  optimum.fair_value = problem.exact_value(fair);
  optimum.every_face_set_tried = problem.faces() <= kMostFacesEnumerated || problem.least_weight() > 0 ||
                                 problem.game().status() == Status::kUnsolvable;
  std::vector<Candidate> dice = search(problem, control);
  if (dice.empty()) return optimum;

  Candidate best = dice.front();
  double bound = kUndefined;
  if (options.proof_budget > 0) {
    Proof proof = prove(problem, best, ProofBudget::of(options.proof_budget), control);
    best = std::move(proof.best);
    bound = problem.value_of(proof.bound);
    optimum.regions = proof.spent.regions;
    optimum.interrupted = proof.interrupted;
    optimum.stop = proof.stop;
  }
  best.weights = problem.evened(std::move(best.weights));
  const double value = problem.exact_value(best.weights);
  optimum.best = {best.weights, value};
  optimum.bound = problem.is_race() ? std::max(bound, value) : std::min(bound, value);
  optimum.proven = std::abs(optimum.bound - value) <= problem.leeway(value);
  for (const Candidate& die : dice) {
    const Weights weights = problem.evened(die.weights);
    const auto is_the_same = [&](const Weights& other) { return distance(weights, other) < kSameDie; };
    if (die.stationary && !is_the_same(best.weights) &&
        std::ranges::none_of(optimum.local_optima, is_the_same, &RatedDie::weights))
      optimum.local_optima.push_back({weights, problem.value_of(die.score)});
  }
  if (optimum.local_optima.size() > kMostLocalOptima) optimum.local_optima.pop_back();
  optimum.value_if_imperfect = problem.exact_value(blend(best.weights, fair, kImperfection));
  return optimum;
}

}  // namespace

Optimum optimize(const Game& game, const OptimizeOptions& options, const Control& control) {
  const Control own = remembering_progress(control);
  check_options(options, game.rules().die.faces());
  if (follows_a_strategy(game)) refuse_choices("optimize");
  check_squares(game, options.simulation.players, false);
  const Problem problem(game, options, own);
  Optimum optimum;
  if (problem.has_captures() && !problem.has_a_small_chain()) {
    on_threads_that_fit(own, problem.apart().bytes_a_climb(), "this search",
                        [&] { optimum = search_by_sampling(problem, own); });
  } else {
    on_threads_that_fit(own, problem.bytes_a_climb(), "this search",
                        [&] { optimum = search_and_prove(problem, own); });
  }
  if (!optimum.best) return optimum;
  optimum.throws_to_notice = throws_to_notice(optimum.best->weights);
  SimulateOptions check = problem.options().simulation;
  if (optimum.interrupted || check.games == 0) return optimum;
  const Game loaded = with_die(problem.game(), Die::loaded(optimum.best->weights), own);
  check.games = games_for_a_check(loaded, check, own);
  optimum.sampled = simulate(loaded, check, own);
  return optimum;
}

}  // namespace chutes
