// The score of the dice that have one set of faces, and its gradient.
#pragma once

#include "optimize/die/valuer.h"

namespace chutes {

class FaceObjective {
 public:
  /// `problem` must outlive it.
  FaceObjective(const Problem& problem, Support support);
  FaceObjective(const Problem& problem, std::unique_ptr<const Valuer> valuer)
      : problem_(&problem), valuer_(std::move(valuer)) {}

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  /// False if all these dice have the worst score: they cannot finish or, for rolls, can get stuck.
  [[nodiscard]] bool usable() const { return valuer_ != nullptr; }

  /// `weights` are on any scale, and above zero on just these faces. Turns that can add less than the
  /// share `tolerance` to the chance of winning are dropped. Fills `gradient` unless it is null.
  double score(const Weights& weights, double tolerance, Weights* gradient = nullptr) const;

 private:
  const Problem* problem_;
  std::unique_ptr<const Valuer> valuer_;
};

}  // namespace chutes
