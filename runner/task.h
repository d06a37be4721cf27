// A piece of an experiment's work. It carries all that it needs, so any rank can do it.
#pragma once

#include "app/options/values.h"
#include "commands/analysis/analysis.h"

namespace chutes {

/// One board of one run or, if `end_game` is above 0, some of that board's games.
struct Task {
  std::uint64_t run = 0;
  std::uint64_t board = 0;  ///< its place in the run
  std::uint64_t first_game = 0;
  std::uint64_t end_game = 0;
  Values values = {};
  NumberedBoard entry = {1, Board(1, {})};
  Depth depth = Depth::kFields;
  std::uint64_t comparisons = 1;
  std::string played;                              ///< the packed tally of all its parts, if it had any
  std::map<std::string, std::string> states = {};  ///< by stage, to resume from

  /// Of its result in the checkpoint: a stored BoardResult, or for a part a packed Tally.
  [[nodiscard]] std::string key() const;
};

auto members(Is<Task> auto& t) {
  return std::tie(t.run, t.board, t.first_game, t.end_game, t.values, t.entry.index, t.entry.board, t.depth,
                  t.comparisons, t.played, t.states);
}

/// Returns its result. `control` supplies the progress and saving; the task itself supplies the rest.
std::string perform(const Task& task, Control control);

}  // namespace chutes
