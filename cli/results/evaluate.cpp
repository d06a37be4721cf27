#include "results/evaluate.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "chain.h"
#include "compare_tally.h"
#include "results/fields.h"
#include "results/illustrate.h"
#include "roll_rule.h"

namespace chutes::cli {
namespace {

CompareOptions compare_options(const Settings& settings, const NumberedBoard& board,
                               std::uint64_t comparisons) {
  CompareOptions options{settings.simulation, settings.alpha / static_cast<double>(comparisons),
                         settings.distribution, settings.sample_die};
  options.simulation.board_index = board.index;
  return options;
}

void add_race(const Race& race, const Settings& settings, Digest& digest) {
  digest.win = race.win[settings.players().seat - 1];
  digest.note(Caution::kUnresolvedRace, race.unresolved > 1e-10);
}

void add(const Sample& sample, const Settings& settings, Digest& digest) {
  digest.sampled_mean = sample.rolls.mean_if_finished;
  digest.sampled_se = sample.rolls.se;
  digest.games = sample.games;
  if (sample.turns) digest.turns_mean = sample.turns->mean_if_finished;
  if (sample.race) add_race(*sample.race, settings, digest);
  digest.note(Caution::kCutGames, sample.cut > 0);
  digest.note(Caution::kImprecise, !sample.precision_met.value_or(true));
}

void add(const Solution& solution, const Settings& settings, Digest& digest) {
  digest.exact_mean = solution.rolls.mean_if_finished;
  digest.log10_mean = solution.log10_rolls;
  digest.turns_mean = solution.turns.mean_if_finished;
  if (solution.race) add_race(*solution.race, settings, digest);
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

void add(const Comparison& comparison, const Settings& settings, Digest& digest) {
  add(comparison.sampled, settings, digest);
  add(comparison.exact, settings, digest);
  digest.p_value = comparison.p_value;
  digest.agree = comparison.agree;
  digest.note(Caution::kTestsLeftOut, !comparison.left_out.empty());
}

void add(const Optimum& optimum, const Settings& settings, Digest& digest) {
  if (optimum.sampled) add(*optimum.sampled, settings, digest);
  if (optimum.best) {
    digest.weights = optimum.best->weights;
    digest.value = optimum.best->value;
  }
  const bool races = settings.search.objective == Objective::kWin;
  digest.note(Caution::kUnresolvedRace,
              races && !optimum.best && digest.min_rolls > settings.simulation.max_rolls);
  digest.fair_value = optimum.fair_value;
  digest.proven = optimum.proven;
  digest.note(Caution::kTooLarge, std::isinf(optimum.fair_value) || std::isinf(optimum.value_if_imperfect));
}

}  // namespace

Tally play_part(const Settings& settings, const NumberedBoard& board, std::uint64_t first, std::uint64_t end,
                const Control& control) {
  Simulation simulation = simulation_for(Game(board.board, settings.rules(), control),
                                         compare_options(settings, board, 1), control);
  simulation.options.games = end;
  return play_games(simulation.game, simulation.options, first, control);
}

Record evaluate(const Settings& settings, const NumberedBoard& board, const Request& request,
                const Control& control) {
  const Game game(board.board, settings.rules(), control);
  Record record{{board.index, board.board.squares(), game.status(), game.shortest().size()}};
  const auto keep = [&](const auto& result, const Solution* exact, const Sample* sampled) {
    add(result, settings, record.digest);
    if (request.depth == Depth::kDigest) return;
    record.fields = fmt::format(R"({{"index":{},"squares":{},{})", board.index, board.board.squares(),
                                std::string_view(compact(fields_of(result, settings))).substr(1));
    if (request.depth == Depth::kIllustrated)
      record.illustration = illustrate(game, settings, exact, sampled, control);
  };

  if (settings.command == Command::kSolve) {
    const Solution solution =
        solve(game,
              {request.depth != Depth::kDigest, settings.distribution, settings.fraction, settings.detail,
               settings.simulation.max_rolls, settings.players()},
              control);
    keep(solution, &solution, nullptr);
  } else if (settings.command == Command::kOptimize) {
    OptimizeOptions options = settings.search;
    options.simulation.board_index = board.index;
    keep(optimize(game, options, control), nullptr, nullptr);
  } else {
    const CompareOptions options = compare_options(settings, board, request.comparisons);
    const Simulation simulation = simulation_for(game, options, control);
    const Tally tally =
        request.played ? *request.played : play_games(simulation.game, simulation.options, 0, control);
    if (settings.command == Command::kSimulate) {
      const Sample sample = summarize(game, simulation.options, tally);
      keep(sample, nullptr, &sample);
    } else {
      const Comparison comparison = compare_tally(game, options, simulation, tally, control);
      keep(comparison, &comparison.exact, &comparison.sampled);
    }
  }
  return record;
}

Square most_squares(const BoardFile& file) {
  Square most = 0;
  for (const NumberedBoard& entry : file.boards) most = std::max(most, entry.board.squares());
  return most;
}

void check_limits(const Settings& settings, Square squares) {
  if (settings.fraction) check_fraction_limit(squares);
  if (settings.command == Command::kSimulate) return;
  require_chain_memory(settings.rules(), squares, possible_rolls(settings.rules()).size(),
                       {settings.max_memory});
}

}  // namespace chutes::cli
