// The chance of winning a race with captures. Sweeps from the start give the visits, and as many from the top
// give each position's worth. The two make the value and its slopes.
#include <numeric>

#include "game/states.h"
#include "optimize/die/positions.h"
#include "optimize/die/valuer.h"

namespace chutes {
namespace {

/// By the game's number in the lineup, in the order of `Positions::next`.
using ChancesByGame = std::vector<std::vector<double>>;

struct Flow {
  std::vector<double> arrived;  ///< by node: the chance of being there after the last sweep
  std::vector<double> visits;   ///< by node, for the positions
  std::uint64_t sweeps = 0;
};

class TableValuer final : public Valuer {
 public:
  TableValuer(const Problem& problem, const Game& game)
      : problem_(&problem),
        game_(game),
        lineup_(game_, problem.options().simulation.players, problem.control()),
        positions_(lineup_, problem.control()),
        alone_(game, Chain::Scope::kEveryState, problem.control()) {}

  double value(const Weights& faces, double tolerance, std::vector<double>* by_outcome) const override {
    const Dice& dice = dice_of(game_);
    ChancesByGame chances{chances_in_order(game_, dice.chances(faces, dice.dice()))};
    for (std::size_t rival = 1; rival < lineup_.games(); ++rival) {
      const Game& game = lineup_.numbered_game(rival);
      chances.push_back(chances_in_order(game, game.chances()));
    }
    const ChainSolver<double> solver(alone_, faces, problem_->control());
    std::vector<double> worths(positions_.nodes());
    worths[Positions::kWon] = 1;
    for (int node = 0; node < alone_.size(); ++node)
      worths[Positions::alone_in(alone_.states[node])] = solver.finishes()[node];
    const Flow flow = follow(chances, worths, tolerance);
    sweep_worths(chances, flow.sweeps, worths);
    const double wins = std::inner_product(flow.arrived.begin(), flow.arrived.end(), worths.begin(), 0.0);
    if (by_outcome == nullptr) return wins;

    add_slopes_of_own_rolls(flow.visits, worths, *by_outcome);
    std::vector<double> left_alone(alone_.size() + 2);
    for (int node = 0; node < alone_.size(); ++node)
      left_alone[node] = flow.arrived[Positions::alone_in(alone_.states[node])];
    add_slopes_of_finishing(alone_, solver, faces, std::move(left_alone), *by_outcome);
    return wins;
  }

 private:
  /// The worths will be out by about as much as is still playing, so the value is out by its square.
  [[nodiscard]] Flow follow(const ChancesByGame& chances, const std::vector<double>& worths,
                            double tolerance) const {
    constexpr double kNegligible = 1e-30;
    constexpr double kLeastTolerance = 1e-20;
    Flow flow{std::vector<double>(positions_.nodes()), std::vector<double>(positions_.nodes())};
    double* const arrived = flow.arrived.data();
    arrived[positions_.start()] = 1;
    Pacer pacer(problem_->control(), "sweeps", kLongestHorizon);
    double playing = 1;
    double wins = 0;
    for (; playing * playing > std::max(tolerance, kLeastTolerance) * wins && flow.sweeps < kLongestHorizon;
         ++flow.sweeps) {
      pacer.count(flow.visits.size(), flow.sweeps);
      for (int node = positions_.nodes() - 1; node >= positions_.first(); --node) {
        const double here = std::exchange(arrived[node], 0);
        if (here < kNegligible) continue;
        flow.visits[node] += here;
        const double* chance = chances[positions_.game_at(node)].data();
        for (const int next : positions_.next(node)) arrived[next] += here * *chance++;
      }
      playing = std::reduce(arrived + positions_.first(), arrived + positions_.nodes());
      wins = std::inner_product(arrived, arrived + positions_.first(), worths.begin(), 0.0);
    }
    return flow;
  }

  void sweep_worths(const ChancesByGame& chances, std::uint64_t sweeps, std::vector<double>& worths) const {
    Pacer pacer(problem_->control(), "sweeps", sweeps);
    for (std::uint64_t sweep = 0; sweep < sweeps; ++sweep) {
      pacer.count(worths.size(), sweep);
      for (int node = positions_.first(); node < positions_.nodes(); ++node) {
        const double* chance = chances[positions_.game_at(node)].data();
        double worth = 0;
        for (const int next : positions_.next(node)) worth += worths[next] * *chance++;
        worths[node] = worth;
      }
    }
  }

  void add_slopes_of_own_rolls(const std::vector<double>& visits, const std::vector<double>& worths,
                               std::vector<double>& by_outcome) const {
    for (int node = positions_.first(); node < positions_.nodes(); ++node) {
      if (positions_.game_at(node) != 0) continue;
      const Outcome* outcome = game_.outcomes().data();
      for (const int next : positions_.next(node)) by_outcome[*outcome++] += visits[node] * worths[next];
    }
  }

  const Problem* problem_;
  Game game_;
  Lineup lineup_;
  Positions positions_;
  Chain alone_;
};

}  // namespace

std::unique_ptr<const Valuer> valuer_of_a_table(const Problem& problem, const Game& game) {
  return std::make_unique<TableValuer>(problem, game);
}

}  // namespace chutes
