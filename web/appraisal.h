// A game's figures, soon: exact where that can be, and otherwise sampled.
#pragma once

#include "commands/describe/sections.h"
#include "web/query.h"

namespace chutes::web {

/// Whether the race takes a few seconds at most, and fits in a job's memory.
bool solves_soon(const Game& game, const Request& request);

/// One command's work on the page's board.
class Run {
 public:
  Run(const Query& query, const Command& command, Depth depth, Job& job);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  [[nodiscard]] const Report& report() const { return report_; }
  [[nodiscard]] BoardView view() const { return view_of(report_, 0); }
  /// That gives the same in a shell.
  [[nodiscard]] const std::string& command_line() const { return command_line_; }

 private:
  std::string command_line_;
  Input input_;
  Report report_;
};

struct Appraisal {
  std::unique_ptr<const Run> game;   ///< by solve, or else by simulate
  std::unique_ptr<const Run> piece;  ///< if that is a sampled race, and one piece alone can be solved
};

Appraisal appraise(Query query, Job& job);

}  // namespace chutes::web
