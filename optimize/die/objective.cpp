#include "optimize/die/objective.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/exact/chain_solver.h"

namespace chutes {
namespace {

/// Adds to `by_edge` the slope of the sum over edges of visits x chance x `worth(edge)`.
template <class Worth>
void add_slopes(const Chain& chain, const double* visits, Worth worth, std::vector<double>& by_edge) {
  for (int node = 0; node < chain.size(); ++node) {
    for (std::size_t edge = chain.first[node]; edge < chain.first[node + 1]; ++edge) {
      by_edge[edge] += visits[node] * worth(edge);
    }
  }
}

/// The adjoint pass of a Walk in turns: what each node is worth, from the last turn followed back to the
/// first.
class WalkBack {
 public:
  /// `at_the_end` is each node's worth after the last turn. The other arguments must outlive it.
  WalkBack(const Chain& chain, const Walk& walk, std::span<const double> chances,
           const std::vector<double>& at_the_end)
      : chain_(&chain), walk_(&walk), chances_(chances), later_(walk.slot_count()), now_(at_the_end.size()) {
    for (std::size_t slot = 0; slot + 1 < later_.size(); ++slot)
      later_[slot] = at_the_end[slot % now_.size()];
    for (const Walk::LongWait& wait : walk.long_waits())
      lines_.emplace_back(wait.steps, at_the_end[wait.node]);
  }

  /// Goes back over a turn with these visits, on which a finish is worth `prize`, and adds its edges' slopes.
  void step(double prize, const double* visits, std::vector<double>& by_edge) {
    const Chain& chain = *chain_;
    later_[chain.finish()] = prize;
    for (std::size_t at = 0; const Walk::LongWait& wait : walk_->long_waits())
      later_[wait.inlet] = lines_[at++].pass(later_[wait.outlet]);
    const int* const slots = walk_->slots().data();
    for (int node = 0; node < chain.size(); ++node) {
      const double weight = visits[node];
      double sum = 0;
      for (std::size_t edge = chain.first[node]; edge < chain.first[node + 1]; ++edge) {
        const double worth = later_[slots[edge]];
        sum += chances_[edge] * worth;
        by_edge[edge] += weight * worth;
      }
      now_[node] = sum;
    }
    if (walk_->has_free_moves()) {
      walk_->add_free_moves(now_);
      const auto worth = [&](std::size_t edge) {
        return chain.move(edge).turns == 0 ? now_[chain.to[edge]] : 0;
      };
      add_slopes(chain, visits, worth, by_edge);
    }
    std::shift_right(later_.begin(), later_.end() - 1, std::ssize(now_));
    std::ranges::copy(now_, later_.begin());
  }

 private:
  const Chain* chain_;
  const Walk* walk_;
  std::span<const double> chances_;
  std::vector<double> later_;     ///< by the walk's slots
  std::vector<double> now_;       ///< by node
  std::vector<DelayLine> lines_;  ///< by the walk's long waits
};

}  // namespace

FaceObjective::FaceObjective(const Problem& problem, Support support)
    : FaceObjective(problem, problem.game_with(support)) {}

FaceObjective::FaceObjective(const Problem& problem, const Game& game)
    : problem_(&problem),
      chain_(game, Chain::Scope::kFromStart, problem.control()),
      usable_(game.status() == Status::kCertain ||
              (problem.is_race() && game.status() == Status::kPossible)) {}

double FaceObjective::mean_rolls(const Weights& faces, std::vector<double>* by_edge) const {
  const ChainSolver<double> solver(chain_, faces, problem_->control());
  const std::vector<double> means = solver.weighted_means(Count::kRolls);
  if (by_edge != nullptr) {
    const auto worth = [&](std::size_t edge) {
      return chain_.move(edge).cost(Count::kRolls) + means[chain_.to[edge]];
    };
    add_slopes(chain_, solver.visits().data(), worth, *by_edge);
  }
  return means[chain_.start];
}

double FaceObjective::win_chance(const Weights& faces, double tolerance, std::vector<double>* by_edge) const {
  const Problem& problem = *problem_;
  const std::vector<double> chances = chain_.chances(faces);
  // Past the turns that are followed, a finish wins only if every opponent is stuck.
  const Prizes& prizes = problem.prizes();
  const double walkover = prizes.on(problem.horizon() + 1) > 0 ? prizes.walkover() : 0;
  const std::size_t nodes = chain_.size() + 2;
  Walk walk(chain_, chances, Count::kTurns, problem.control());
  std::vector<double> visits;
  double value = 0;
  std::uint64_t turns = 0;
  Pacer pacer(problem.control(), "turns", problem.horizon());
  while (turns < problem.horizon()) {
    pacer.count(chances.size(), turns);
    value += walk.advance() * prizes.on(++turns);
    if (by_edge != nullptr) {
      require_memory(problem.control(), 2.0 * sizeof(double) * static_cast<double>(visits.size()),
                     "this search");
      visits.insert(visits.end(), walk.visits().begin(), walk.visits().end());
    }
    const double at_stake = prizes.on(turns + 1) - walkover;
    if (turns % 4 == 0 && (at_stake < 2e-15 || walk.playing() * at_stake <= tolerance * value)) break;
  }

  std::vector<double> later(nodes);
  if (walkover > 0) {
    const ChainSolver<double> solver(chain_, faces, problem.control());
    for (std::size_t node = 0; node < nodes; ++node) later[node] = walkover * solver.finishes()[node];
    value = std::inner_product(later.begin(), later.end(), walk.position().begin(), value);
    if (by_edge != nullptr) {
      add_slopes(
          chain_, solver.visits(walk.position()).data(),
          [&](std::size_t edge) { return later[chain_.to[edge]]; }, *by_edge);
    }
  }
  if (by_edge == nullptr) return value;
  for (WalkBack back(chain_, walk, chances, later); turns > 0; --turns) {
    pacer.count(chances.size(), turns);
    back.step(prizes.on(turns), &visits[(turns - 1) * nodes], *by_edge);
  }
  return value;
}

Weights FaceObjective::slope_by_face(const Weights& faces, const std::vector<double>& by_edge) const {
  const Outcomes& outcomes = chain_.outcomes;
  const std::vector<double> of_outcome = outcomes.chances(faces, outcomes.dice());
  const std::vector<double> of_move = chain_.move_chances(of_outcome);
  std::vector<double> by_move(of_move.size());
  for (std::size_t edge = 0; edge < by_edge.size(); ++edge) by_move[chain_.move_of[edge]] += by_edge[edge];
  // A move's chance is its last roll's times its earlier move's, so its slope passes to both.
  std::vector<double> by_outcome(of_outcome.size());
  for (std::size_t at = of_move.size() - 1; at > 0; --at) {
    const ChainMove& move = chain_.moves[at];
    by_outcome[move.last] += by_move[at] * of_move[move.earlier];
    by_move[move.earlier] += by_move[at] * of_outcome[move.last];
  }
  const std::vector<double> of_others = outcomes.chances(faces, outcomes.dice() - 1);
  Weights by_face(faces.size());
  for (std::size_t face = 0; face < faces.size(); ++face) {
    by_face[face] = outcomes.dice() * std::inner_product(of_others.begin(), of_others.end(),
                                                         &by_outcome[outcomes.mark(face)], 0.0);
  }
  return by_face;
}

double FaceObjective::score(const Weights& weights, double tolerance, Weights* gradient) const {
  if (gradient != nullptr) gradient->assign(weights.size(), 0);
  if (!usable_) return kWorstScore;
  problem_->check_in();
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  Weights faces = weights;
  for (double& face : faces) face /= total;
  std::vector<double> slopes(gradient != nullptr ? chain_.to.size() : 0);
  std::vector<double>* const by_edge = gradient != nullptr ? &slopes : nullptr;
  const double value =
      problem_->is_race() ? win_chance(faces, tolerance, by_edge) : mean_rolls(faces, by_edge);
  const double score = problem_->score_of(value);
  if (gradient == nullptr || score == kWorstScore) return score;

  const Weights by_face = slope_by_face(faces, slopes);
  const double average = std::inner_product(faces.begin(), faces.end(), by_face.begin(), 0.0);
  const double scale = (problem_->is_race() ? 1 : -1) / (value * total);
  for (std::size_t face = 0; face < faces.size(); ++face) {
    const double slope = (by_face[face] - average) * scale;
    (*gradient)[face] = faces[face] > 0 && std::isfinite(slope) ? slope : 0;
  }
  return score;
}

}  // namespace chutes
