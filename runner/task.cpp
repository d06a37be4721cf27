#include "runner/task.h"

#include <fmt/format.h>

#include "analysis/compare/compare_tally.h"
#include "runner/plan.h"

namespace chutes {
namespace {

Tally play_part(const Request& request, const Task& task, const Control& control) {
  Simulation simulation = simulation_for(request.game_on(task.entry.board, control),
                                         request.compare_options(task.entry.index), control);
  simulation.options.games = task.end_game;
  return play_games(simulation.game, simulation.options, task.first_game, control);
}

}  // namespace

std::string Task::key() const {
  return end_game == 0 ? fmt::format("board {}.{}", run, board)
                       : fmt::format("games {}.{} {}", run, board, first_game);
}

std::string perform(const Task& task, Control control) {
  const Request request = resolve_run(task.values);
  control.max_memory = request.max_memory;
  control.memory_in_use = std::max(control.memory_in_use, request.control().memory_in_use);
  control.load = [&](const std::string& stage) {
    return task.states.contains(stage) ? task.states.at(stage) : "";
  };
  if (task.end_game > 0) return store(play_part(request, task, control));
  Assignment assignment{task.depth, task.comparisons};
  if (!task.played.empty()) assignment.played = restore_tally(task.played);
  const Analysis& analysis = analysis_of(request);
  return analysis.store(analysis.evaluate(request, task.entry, assignment, control));
}

}  // namespace chutes
