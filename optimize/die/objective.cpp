#include "optimize/die/objective.h"

#include <cmath>
#include <numeric>

#include "game/states.h"

namespace chutes {
namespace {

Weights slope_by_face(const Outcomes& outcomes, const Weights& faces, const std::vector<double>& by_outcome) {
  const std::vector<double> of_others = outcomes.chances(faces, outcomes.dice() - 1);
  Weights by_face(faces.size());
  for (std::size_t face = 0; face < faces.size(); ++face) {
    by_face[face] = outcomes.dice() * std::inner_product(of_others.begin(), of_others.end(),
                                                         &by_outcome[outcomes.mark(face)], 0.0);
  }
  return by_face;
}

}  // namespace

FaceObjective::FaceObjective(const Problem& problem, Support support) : problem_(&problem) {
  const Game game = problem.game_with(support);
  if (game.status() == Status::kCertain || (problem.is_race() && game.status() == Status::kPossible))
    valuer_ = problem.has_captures() ? valuer_of_a_table(problem, game) : valuer_of_a_piece(problem, game);
}

double FaceObjective::score(const Weights& weights, double tolerance, Weights* gradient) const {
  if (gradient != nullptr) gradient->assign(weights.size(), 0);
  if (!usable()) return kWorstScore;
  problem_->check_in();
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  Weights faces = weights;
  for (double& face : faces) face /= total;
  const Outcomes& outcomes = dice_of(problem_->game());
  std::vector<double> by_outcome(outcomes.count());
  const double value = valuer_->value(faces, tolerance, gradient != nullptr ? &by_outcome : nullptr);
  const double score = problem_->score_of(value);
  if (gradient == nullptr || score == kWorstScore) return score;

  const Weights by_face = slope_by_face(outcomes, faces, by_outcome);
  const double average = std::inner_product(faces.begin(), faces.end(), by_face.begin(), 0.0);
  const double scale = (problem_->is_race() ? 1 : -1) / (value * total);
  for (std::size_t face = 0; face < faces.size(); ++face) {
    const double slope = (by_face[face] - average) * scale;
    (*gradient)[face] = faces[face] > 0 && std::isfinite(slope) ? slope : 0;
  }
  return score;
}

}  // namespace chutes
