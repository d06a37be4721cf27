#include "app/request.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text_file.h"
#include "game/choices.h"

namespace chutes {

std::vector<std::string> Request::sources() const {
  std::vector<std::string> all{boards};
  all.insert(all.end(), more_boards.begin(), more_boards.end());
  return all;
}

std::string Request::sources_name() const {
  if (boards.empty()) {
    const std::string shape = fmt::format("{} x {}", random.shape.width, random.shape.height);
    return random.count > 1 ? "Random, " + shape : "A new " + shape + " board";
  }
  std::string name = display_name(boards);
  for (const std::string& source : more_boards) name += " + " + display_name(source);
  return name;
}

Control Request::control() const {
  constexpr std::uint64_t kProgramBytes = std::uint64_t{16} << 20U;
  // A limit that the program alone would pass still allows a small job.
  return {.max_memory = max_memory,
          .memory_in_use = static_cast<double>(std::min(kProgramBytes, max_memory / 2))};
}

Game Request::game_on(const Board& board, const Control& control) const {
  return own ? with_strategy(own->table, rules, control) : with_strategy(board, rules, control);
}

bool Request::has_choices() const {
  return chutes::has_choices(rules) || (own && !own->table.alternatives.empty());
}

std::string Request::roll_label(int roll) const {
  return own && !own->outcomes.empty() ? own->outcomes[roll - 1] : std::to_string(roll);
}

std::string Request::square_label(Square square) const {
  if (!own) return std::to_string(square);
  return square < std::ssize(own->table.labels) ? own->table.labels[square] : "FINISH";
}

ReadOptions Request::read_options() const {
  return {reading.only, reading.squares, reading.strict, reading.skip_invalid,
          rules,        players.starts,  reading.edits};
}

SolveOptions Request::solve_options() const {
  return {.distribution = extras.distribution,
          .fraction = extras.fraction,
          .detail = extras.detail,
          .max_rolls = max_rolls,
          .players = players,
          .leads = extras.leads};
}

SimulateOptions Request::simulate_options(std::uint64_t board_index) const {
  return {sampling.games,     seed,    board_index, sampling.engine, max_rolls,
          sampling.precision, players, extras.leads};
}

CompareOptions Request::compare_options(std::uint64_t board_index) const {
  return {simulate_options(board_index), sampling.alpha, extras.distribution, sampling.planted_die};
}

}  // namespace chutes
