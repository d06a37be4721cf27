// What a die is worth, with the slope that lets NLopt climb. There is one valuer for each way to know that.
#pragma once

#include <memory>

#include "analysis/exact/chain_solver.h"
#include "optimize/die/problem.h"

namespace chutes {

class Valuer {
 public:
  Valuer() = default;
  Valuer(const Valuer&) = delete;
  Valuer& operator=(const Valuer&) = delete;
  virtual ~Valuer() = default;

  /// The chance of winning, or the mean rolls, with these chances for the faces. What can add less than the
  /// share `tolerance` to it is dropped. Unless `by_outcome` is null, the slope in each outcome's chance is
  /// added there.
  virtual double value(const Weights& faces, double tolerance, std::vector<double>* by_outcome) const = 0;
};

/// Each serves the dice that have the same faces as the game's. `problem` must outlive it.
std::unique_ptr<const Valuer> valuer_of_a_piece(const Problem& problem, const Game& game);
std::unique_ptr<const Valuer> valuer_of_a_table(const Problem& problem, const Game& game);

/// Of the chance that a piece ever finishes, given the chance that it `starts` on each node of the chain.
void add_slopes_of_finishing(const Chain& chain, const ChainSolver<double>& solver, const Weights& faces,
                             std::vector<double> starts, std::vector<double>& by_outcome);

}  // namespace chutes
