#include "objective.h"

#include <cmath>
#include <numeric>

#include "chain_solver.h"

namespace chutes {
namespace {

/// Adds to `by_move` the slope of the sum over moves of visits x chance x `worth(edge)`.
template <class Worth>
void add_slopes(const Chain& chain, const double* visits, Worth worth, std::vector<double>& by_move) {
  for (int node = 0; node < chain.size(); ++node) {
    for (std::size_t edge = chain.first[node]; edge < chain.first[node + 1]; ++edge) {
      by_move[edge] += visits[node] * worth(edge);
    }
  }
}

/// One turn of the adjoint pass. From `later`, what each node is worth at the start of the next turn,
/// this sets `now` for the start of this one, and adds the slopes of its moves.
void step_back(const Chain& chain, const Walk& walk, std::span<const double> chances, const double* visits,
               const std::vector<double>& later, std::vector<double>& now, std::vector<double>& by_move) {
  now[chain.finish()] = 0;
  for (int node = 0; node < chain.size(); ++node) {
    const double weight = visits[node];
    double sum = 0;
    for (std::size_t edge = chain.first[node]; edge < chain.first[node + 1]; ++edge) {
      const double worth = chain.moves[edge].ends_turn ? later[chain.to[edge]] : 0;
      sum += chances[edge] * worth;
      by_move[edge] += weight * worth;
    }
    now[node] = sum;
  }
  if (chain.six == 0) return;
  walk.add_free_moves(now);
  add_slopes(
      chain, visits, [&](std::size_t edge) { return chain.moves[edge].ends_turn ? 0 : now[chain.to[edge]]; },
      by_move);
}

}  // namespace

FaceObjective::FaceObjective(const Problem& problem, Support support)
    : FaceObjective(problem, problem.game_with(support)) {}

FaceObjective::FaceObjective(const Problem& problem, const Game& game)
    : problem_(&problem),
      chain_(game, Chain::Scope::kFromStart, problem.control()),
      usable_(game.status() == Status::kCertain ||
              (problem.is_race() && game.status() == Status::kPossible)) {}

double FaceObjective::mean_rolls(const Weights& faces, std::vector<double>* by_move) const {
  const ChainSolver<double> solver(chain_, faces, problem_->control());
  const std::vector<double> means = solver.weighted_means(Count::kRolls);
  if (by_move != nullptr) {
    const auto worth = [&](std::size_t edge) {
      return chain_.moves[edge].cost(Count::kRolls) + means[chain_.to[edge]];
    };
    add_slopes(chain_, solver.visits().data(), worth, *by_move);
  }
  return means[chain_.start];
}

double FaceObjective::win_chance(const Weights& faces, double tolerance, std::vector<double>* by_move) const {
  const Problem& problem = *problem_;
  const std::vector<double> chances = chain_.chances(faces);
  // Past the turns that are followed, a finish wins only if every opponent is stuck.
  const double walkover = problem.prize(problem.horizon() + 1) > 0 ? problem.walkover() : 0;
  const std::size_t nodes = chain_.size() + 2;
  Walk walk(chain_, chances, Count::kTurns, problem.control());
  std::vector<double> visits;
  double value = 0;
  std::uint64_t turns = 0;
  while (turns < problem.horizon()) {
    value += walk.advance() * problem.prize(++turns);
    if (by_move != nullptr) {
      require_memory(problem.control(), 2.0 * sizeof(double) * static_cast<double>(visits.size()),
                     "this search");
      visits.insert(visits.end(), walk.visits().begin(), walk.visits().end());
    }
    const double at_stake = problem.prize(turns + 1) - walkover;
    if (turns % 4 == 0 && (at_stake < 2e-15 || walk.playing() * at_stake <= tolerance * value)) break;
  }

  std::vector<double> later(nodes);
  if (walkover > 0) {
    const ChainSolver<double> solver(chain_, faces, problem.control());
    for (std::size_t node = 0; node < nodes; ++node) later[node] = walkover * solver.finishes()[node];
    value = std::inner_product(later.begin(), later.end(), walk.position().begin(), value);
    if (by_move != nullptr) {
      add_slopes(
          chain_, solver.visits(walk.position()).data(),
          [&](std::size_t edge) { return later[chain_.to[edge]]; }, *by_move);
    }
  }
  for (std::vector<double> now(nodes); by_move != nullptr && turns > 0; --turns) {
    later[chain_.finish()] = problem.prize(turns);
    step_back(chain_, walk, chances, &visits[(turns - 1) * nodes], later, now, *by_move);
    std::swap(now, later);
  }
  return value;
}

Weights FaceObjective::slope_by_face(const Weights& faces, const std::vector<double>& by_move) const {
  const std::vector<double> of_roll = roll_chances(faces, chain_.dice);
  const double six = of_roll[chain_.six];
  const std::array<double, 3> of_sixes{1, six, six * six};
  std::vector<double> by_roll(of_roll.size());
  for (std::size_t edge = 0; edge < by_move.size(); ++edge) {
    const ChainMove move = chain_.moves[edge];
    by_roll[move.roll] += by_move[edge] * of_sixes[move.sixes];
    if (move.sixes > 0)
      by_roll[chain_.six] += by_move[edge] * move.sixes * of_sixes[move.sixes - 1] * of_roll[move.roll];
  }
  const std::vector<double> of_others = roll_chances(faces, chain_.dice - 1);
  Weights by_face(faces.size());
  for (std::size_t face = 0; face < faces.size(); ++face) {
    by_face[face] =
        chain_.dice * std::inner_product(of_others.begin(), of_others.end(), &by_roll[face + 1], 0.0);
  }
  return by_face;
}

double FaceObjective::score(const Weights& weights, double tolerance, Weights* gradient) const {
  if (gradient != nullptr) gradient->assign(weights.size(), 0);
  if (!usable_) return kWorstScore;
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  Weights faces = weights;
  for (double& face : faces) face /= total;
  std::vector<double> slopes(gradient != nullptr ? chain_.to.size() : 0);
  std::vector<double>* const by_move = gradient != nullptr ? &slopes : nullptr;
  const double value =
      problem_->is_race() ? win_chance(faces, tolerance, by_move) : mean_rolls(faces, by_move);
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
