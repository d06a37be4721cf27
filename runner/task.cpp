#include "runner/task.h"

#include <fmt/format.h>

#include <algorithm>

#include "runner/plan.h"

namespace chutes {
namespace {

Values unpack_values(std::string_view bytes) {
  Values values;
  while (!bytes.empty()) {
    std::string name;
    unpack_from(bytes, name);
    unpack_from(bytes, values[name]);
  }
  return values;
}

}  // namespace

std::string Task::key() const {
  return end_game == 0 ? fmt::format("board {}.{}", run, board)
                       : fmt::format("games {}.{} {}", run, board, first_game);
}

std::string pack_values(const Values& values) {
  std::string bytes;
  for (const auto& [name, value] : values) bytes += pack(name, value);
  return bytes;
}

std::string perform(const Task& task, Control control) {
  const Request request = resolve_run(unpack_values(task.values));
  const NumberedBoard board{
      task.board_index,
      parse_boards(task.board_text, "a task's board", {.rules = request.rules}).boards.at(0).board};
  control.max_memory = request.max_memory;
  control.memory_in_use = std::max(control.memory_in_use, request.control().memory_in_use);
  control.load = [&](const std::string& stage) {
    const auto found = std::ranges::find(task.stages, stage);
    return found == task.stages.end() ? "" : task.states.at(found - task.stages.begin());
  };
  if (task.end_game > 0) return store(play_part(request, board, task.first_game, task.end_game, control));
  Assignment assignment{task.depth, task.comparisons};
  if (!task.played.empty()) assignment.played = restore_tally(task.played);
  return store(evaluate(request, board, assignment, control));
}

}  // namespace chutes
