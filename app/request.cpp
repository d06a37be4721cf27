#include "app/request.h"

namespace chutes {

ReadOptions Request::read_options() const {
  return {reading.only, reading.squares, reading.strict, reading.skip_invalid, rules};
}

SolveOptions Request::solve_options() const {
  return {.distribution = extras.distribution,
          .fraction = extras.fraction,
          .detail = extras.detail,
          .max_rolls = max_rolls,
          .players = players};
}

SimulateOptions Request::simulate_options(std::uint64_t board_index) const {
  return {sampling.games, seed, board_index, sampling.engine, max_rolls, sampling.precision, players};
}

CompareOptions Request::compare_options(std::uint64_t board_index) const {
  return {simulate_options(board_index), sampling.alpha, extras.distribution, sampling.planted_die};
}

OptimizeOptions Request::optimize_options(std::uint64_t board_index) const {
  return {search.objective, search.min_weight,   search.max_weight,
          search.tolerance, search.proof_budget, simulate_options(board_index)};
}

}  // namespace chutes
