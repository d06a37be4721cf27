// A piece that meets no other: its mean rolls, or the prizes that it wins, with slopes by one adjoint pass.
#include <algorithm>
#include <numeric>

#include "base/sizes.h"
#include "optimize/die/valuer.h"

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

void pass_to_outcomes(const Chain& chain, const Weights& faces, const std::vector<double>& by_edge,
                      std::vector<double>& by_outcome) {
  const std::vector<double> of_outcome = chain.outcomes.chances(faces, chain.outcomes.dice());
  const std::vector<double> of_move = chain.move_chances(of_outcome);
  std::vector<double> by_move(of_move.size());
  for (std::size_t edge = 0; edge < by_edge.size(); ++edge) by_move[chain.move_of[edge]] += by_edge[edge];
  // A move's chance is its last roll's times its earlier move's, so its slope passes to both.
  for (std::size_t at = of_move.size() - 1; at > 0; --at) {
    const ChainMove& move = chain.moves[at];
    by_outcome[move.last] += by_move[at] * of_move[move.earlier];
    by_move[move.earlier] += by_move[at] * of_outcome[move.last];
  }
}

class PieceValuer final : public Valuer {
 public:
  PieceValuer(const Problem& problem, const Game& game)
      : problem_(&problem), chain_(game, Chain::Scope::kFromStart, problem.control()) {}

  double value(const Weights& faces, double tolerance, std::vector<double>* by_outcome) const override {
    std::vector<double> slopes(by_outcome != nullptr ? chain_.to.size() : 0);
    std::vector<double>* const by_edge = by_outcome != nullptr ? &slopes : nullptr;
    const double value =
        problem_->is_race() ? win_chance(faces, tolerance, by_edge) : mean_rolls(faces, by_edge);
    if (by_outcome != nullptr) pass_to_outcomes(chain_, faces, slopes, *by_outcome);
    return value;
  }

 private:
  /// Each returns the value and, unless `by_edge` is null, its slope in each edge's chance.
  double mean_rolls(const Weights& faces, std::vector<double>* by_edge) const;
  double win_chance(const Weights& faces, double tolerance, std::vector<double>* by_edge) const;

  const Problem* problem_;
  Chain chain_;
};

double PieceValuer::mean_rolls(const Weights& faces, std::vector<double>* by_edge) const {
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

double PieceValuer::win_chance(const Weights& faces, double tolerance, std::vector<double>* by_edge) const {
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
    back.step(prizes.on(turns), &visits[as_size((turns - 1) * nodes)], *by_edge);
  }
  return value;
}

}  // namespace

std::unique_ptr<const Valuer> valuer_of_a_piece(const Problem& problem, const Game& game) {
  return std::make_unique<PieceValuer>(problem, game);
}

void add_slopes_of_finishing(const Chain& chain, const ChainSolver<double>& solver, const Weights& faces,
                             std::vector<double> starts, std::vector<double>& by_outcome) {
  std::vector<double> by_edge(chain.to.size());
  const auto worth = [&](std::size_t edge) { return solver.finishes()[chain.to[edge]]; };
  add_slopes(chain, solver.visits(std::move(starts)).data(), worth, by_edge);
  pass_to_outcomes(chain, faces, by_edge, by_outcome);
}

}  // namespace chutes
