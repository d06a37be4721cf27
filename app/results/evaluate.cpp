#include "app/results/evaluate.h"

#include "analysis/compare/compare_tally.h"
#include "analysis/exact/chain.h"
#include "analysis/exact/joint/joint_race.h"
#include "app/results/illustrate.h"
#include "app/results/order.h"
#include "base/memory.h"
#include "base/stage.h"
#include "game/rule_checks.h"
#include "game/states.h"
#include "optimize/design/design_checks.h"

namespace chutes {
namespace {

Answer sample_and_judge(const Request& request, const Game& game, std::uint64_t index,
                        const Assignment& assignment, const Control& control) {
  CompareOptions options = request.compare_options(index);
  options.alpha /= static_cast<double>(assignment.comparisons);
  const Simulation simulation = simulation_for(game, options, control);
  const Tally tally =
      assignment.played ? *assignment.played : play_games(simulation.game, simulation.options, 0, control);
  if (request.command == Command::kSimulate) return summarize(game, simulation.options, tally);
  return compare_tally(game, options, simulation, tally, control);
}

Answer answer_for(const Request& request, const Game& game, std::uint64_t index, const Assignment& assignment,
                  const Control& control) {
  if (request.command == Command::kOptimize) return optimize(game, request.optimize_options(index), control);
  if (request.command == Command::kDuel) return duel(game, request.duel_options(index), control);
  if (request.command == Command::kDesign) return design(game, request.design_options(index), control);
  if (request.command != Command::kSolve) return sample_and_judge(request, game, index, assignment, control);
  SolveOptions options = request.solve_options();
  options.sd = assignment.depth != Depth::kDigest;
  options.race_distribution = false;
  return solve(game, options, control);
}

void drop_distributions(Solution& solution) {
  if (solution.race) solution.race->rounds_distribution.reset();
}

void drop_distributions(Sample& sample) {
  sample.rolls.histogram.clear();
  if (sample.turns) sample.turns->histogram.clear();
  if (sample.rounds) sample.rounds->histogram.clear();
  if (sample.race) sample.race->rounds_distribution.reset();
}

void drop_distributions(Comparison& comparison) {
  drop_distributions(comparison.exact);
  drop_distributions(comparison.sampled);
}

void drop_distributions(Optimum& optimum) {
  if (optimum.sampled) drop_distributions(*optimum.sampled);
}

void drop_distributions(Duel& /*has_none*/) {}

void drop_distributions(Design& design) { drop_distributions(design.exact); }

/// For a new design the file holds a blank, as an experiment's seed may be drawn after its boards are read.
Game game_on(const NumberedBoard& entry, const Request& request, const Control& control) {
  const Request::RandomBoards& random = request.random;
  return Game(request.designs_afresh()
                  ? random_board(random.size, random.snakes, random.ladders, request.seed)
                  : entry.board,
              request.rules, control);
}

}  // namespace

Tally play_part(const Request& request, const NumberedBoard& board, std::uint64_t first, std::uint64_t end,
                const Control& control) {
  Simulation simulation = simulation_for(Game(board.board, request.rules, control),
                                         request.compare_options(board.index), control);
  simulation.options.games = end;
  return play_games(simulation.game, simulation.options, first, control);
}

BoardResult evaluate(const Request& request, const NumberedBoard& board, const Assignment& assignment,
                     const Control& control) {
  const Control own = remembering_progress(control);
  Game game = game_on(board, request, own);
  BoardResult result{.answer = answer_for(request, game, board.index, assignment, own)};
  // What follows repeats the answer's last progress. If Ctrl-C ended a design or a proof, that has a gap, and
  // so is not cancelled.
  if (const auto* designed = std::get_if<Design>(&result.answer))
    game = Game(designed->board, request.rules, silenced(own));
  result.digest = digest_of(result.answer, game, board.index, request);
  if (assignment.depth == Depth::kIllustrated) {
    result.illustration = request.searches_dice()
                              ? illustrate_die(game, result.digest.weights, own)
                              : illustrate(game, request, result.exact(), result.sampled(), own);
  }
  // Samples and races always have them, and they are most of their size.
  if (!request.extras.distribution)
    std::visit([](auto& answer) { drop_distributions(answer); }, result.answer);
  // So that a mistyped field is told at the first board, and not after the last.
  if (!request.order.field().empty()) sort_key(result, request);
  return result;
}

double bytes_of(const BoardFile& file) {
  std::size_t jumps = 0;
  for (const NumberedBoard& entry : file.boards) jumps += entry.board.jumps().size();
  return static_cast<double>((file.boards.size() * ((2 * sizeof(NumberedBoard)) + sizeof(Digest))) +
                             (jumps * sizeof(Jump)));
}

Control control_beside(const BoardFile& file, const Request& request) {
  return holding(request.control(), bytes_of(file));
}

Square most_squares(const BoardFile& file) {
  Square most = 0;
  for (const NumberedBoard& entry : file.boards) most = std::max(most, entry.board.squares());
  return most;
}

void check_limits(const Request& request, const BoardFile& file, Square squares, const Control& control) {
  if (request.extras.fraction) check_fraction_limit(squares);
  if (request.command == Command::kSimulate) return;
  const auto states = static_cast<std::size_t>(squares) * states_a_square(request.rules);
  require_chain_memory(squares, states * possible_outcomes(request.rules).size(), control);
  if (request.command == Command::kDesign) {
    for (const NumberedBoard& entry : file.boards)
      check_design(game_on(entry, request, control), request.design_options(entry.index), control);
    return;
  }
  if (request.searches_dice() || !shares_a_table(request.players, request.extras.leads)) return;
  for (const NumberedBoard& entry : file.boards) {
    const Game game(entry.board, request.rules, control);
    check_race_size(Lineup(game, request.players, control), request.solve_options(), control);
  }
}

}  // namespace chutes
