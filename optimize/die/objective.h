// The score of the dice that have one set of faces, and its exact gradient by one adjoint pass.
#pragma once

#include "optimize/die/problem.h"

namespace chutes {

class FaceObjective {
 public:
  /// `problem` must outlive it.
  FaceObjective(const Problem& problem, Support support);

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  /// False if all these dice have the worst score: they cannot finish or, for rolls, can get stuck.
  [[nodiscard]] bool usable() const { return usable_; }

  /// `weights` are on any scale, and above zero on just these faces. Turns that can add less than the
  /// share `tolerance` to the chance of winning are dropped. Fills `gradient` unless it is null.
  double score(const Weights& weights, double tolerance, Weights* gradient = nullptr) const;

 private:
  FaceObjective(const Problem& problem, const Game& game);

  /// Each returns the value and, unless `by_edge` is null, its slope in each edge's chance.
  double mean_rolls(const Weights& faces, std::vector<double>* by_edge) const;
  double win_chance(const Weights& faces, double tolerance, std::vector<double>* by_edge) const;
  [[nodiscard]] Weights slope_by_face(const Weights& faces, const std::vector<double>& by_edge) const;

  const Problem* problem_;
  Chain chain_;
  bool usable_;
};

}  // namespace chutes
