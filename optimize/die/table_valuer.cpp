// The chance of winning a race with captures. Sweeps from the start give the visits, and as many from the top
// give each position's worth. The two make the value and its slopes. A long race of few positions is
// eliminated.
#include <numeric>

#include "game/states.h"
#include "optimize/die/positions.h"
#include "optimize/die/valuer.h"

namespace chutes {
namespace {

/// What the dice make of the positions.
struct Chances {
  std::vector<std::vector<double>> by_game;  ///< in the order of `Positions::next`
  std::vector<double> rolls;  ///< by node: the mean made there in a row, as some may change nothing
};

constexpr std::uint64_t kFewSweeps = 1000;
constexpr int kMostToEliminate = 500;

struct Flow {
  std::vector<double> arrived;  ///< by node: the chance of being there after the last sweep
  std::vector<double> visits;   ///< by node, for the positions
  std::uint64_t sweeps = 0;
  bool has_settled = false;
};

class TableValuer final : public Valuer {
 public:
  TableValuer(const Problem& problem, const Game& game)
      : problem_(&problem),
        game_(game),
        lineup_(game_, problem.options().simulation.players, problem.control()),
        positions_(lineup_, problem.control()),
        alone_(game, Chain::Scope::kEveryState, problem.control()),
        most_sweeps_(is_small()
                         ? positions_.nodes()
                         : std::clamp(2 * problem.prizes().turns_listed(), kFewSweeps, kLongestHorizon)) {}

  double value(const Weights& faces, double tolerance, std::vector<double>* by_outcome) const override {
    const Chances chances = chances_with(faces);
    const ChainSolver<double> solver(alone_, faces, problem_->control());
    std::vector<double> worths(positions_.nodes());
    worths[Positions::kWon] = 1;
    for (int node = 0; node < alone_.size(); ++node)
      worths[Positions::alone_in(alone_.states[node])] = solver.finishes()[node];
    Flow flow = follow(chances, worths, tolerance);
    if (flow.has_settled || !is_small()) {
      sweep_worths(chances, flow.sweeps, worths);
    } else {
      eliminate(chances, flow, worths);
    }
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
  [[nodiscard]] bool is_small() const { return positions_.nodes() <= kMostToEliminate; }

  [[nodiscard]] Chances chances_with(const Weights& faces) const {
    const Dice& dice = dice_of(game_);
    Chances chances{{chances_in_order(game_, dice.chances(faces, dice.dice()))},
                    std::vector<double>(positions_.nodes())};
    for (std::size_t rival = 1; rival < lineup_.games(); ++rival) {
      const Game& game = lineup_.numbered_game(rival);
      chances.by_game.push_back(chances_in_order(game, game.chances()));
    }
    for (int node = positions_.first(); node < positions_.nodes(); ++node) {
      const double* chance = chances.by_game[positions_.game_at(node)].data();
      double leaves = 0;
      for (const int next : positions_.next(node)) leaves += *chance++ * (next == node ? 0 : 1);
      chances.rolls[node] = 1 / leaves;
    }
    return chances;
  }

  /// The worths will be out by about as much as is still playing, so the value is out by its square.
  [[nodiscard]] Flow follow(const Chances& chances, const std::vector<double>& worths,
                            double tolerance) const {
    constexpr double kLeastTolerance = 1e-20;
    constexpr double kLeastHeadway = 0.01;
    Flow flow{std::vector<double>(positions_.nodes()), std::vector<double>(positions_.nodes())};
    flow.arrived[positions_.start()] = 1;
    const auto first = flow.arrived.begin() + positions_.first();
    Pacer pacer(problem_->control(), "sweeps", most_sweeps_);
    for (double playing = 1; flow.sweeps < most_sweeps_;) {
      pacer.count(flow.visits.size(), flow.sweeps);
      sweep_forwards(chances, flow);
      const double earlier = std::exchange(playing, std::reduce(first, flow.arrived.end()));
      const double wins = std::inner_product(flow.arrived.begin(), first, worths.begin(), 0.0);
      flow.has_settled = playing * playing <= std::max(tolerance, kLeastTolerance) * wins;
      if (flow.has_settled) break;
      const double headway = static_cast<double>(most_sweeps_) * (1 - (playing / earlier));
      if (flow.sweeps > kFewSweeps / 20 && headway < kLeastHeadway) break;
    }
    return flow;
  }

  void sweep_forwards(const Chances& chances, Flow& flow) const {
    constexpr double kNegligible = 1e-30;
    double* const arrived = flow.arrived.data();
    for (int node = positions_.nodes() - 1; node >= positions_.first(); --node) {
      if (const double visits = arrived[node] * chances.rolls[node]; visits > kNegligible) {
        flow.visits[node] += visits;
        const double* chance = chances.by_game[positions_.game_at(node)].data();
        for (const int next : positions_.next(node)) arrived[next] += visits * *chance++;
      }
      arrived[node] = 0;
    }
    ++flow.sweeps;
  }

  void sweep_worths(const Chances& chances, std::uint64_t sweeps, std::vector<double>& worths) const {
    Pacer pacer(problem_->control(), "sweeps", sweeps);
    for (std::uint64_t sweep = 0; sweep < sweeps; ++sweep) {
      pacer.count(worths.size(), sweep);
      for (int node = positions_.first(); node < positions_.nodes(); ++node) {
        const double* chance = chances.by_game[positions_.game_at(node)].data();
        double worth = worths[node] = 0;
        for (const int next : positions_.next(node)) worth += worths[next] * *chance++;
        worths[node] = worth * chances.rolls[node];
      }
    }
  }

  /// Follows the race to its end. A slight leak lets every position leave, as those of an endless race
  /// cannot.
  void eliminate(const Chances& chances, Flow& flow, std::vector<double>& worths) const {
    constexpr double kLeak = 1e-15;
    const int first = positions_.first();
    const int size = positions_.nodes() - first;
    const auto for_each_roll = [&](int position, auto visit) {
      const double* chance = chances.by_game[positions_.game_at(first + position)].data();
      for (const int next : positions_.next(first + position)) visit(next, *chance++);
    };
    std::vector<std::size_t> first_edges{0};
    std::vector<int> targets;
    std::vector<double> edge_chances;
    std::vector<double> own_worths(size + 2);
    for (int position = 0; position < size; ++position) {
      for_each_roll(position, [&](int next, double chance) {
        targets.push_back(next < first ? size : next - first);
        edge_chances.push_back(chance);
        if (next < first) own_worths[position] += chance * worths[next];
      });
      targets.push_back(size);
      edge_chances.push_back(kLeak);
      first_edges.push_back(targets.size());
    }
    std::vector<double> visits(size + 2);
    visits[positions_.start() - first] = 1;
    const Elimination<double> elimination({first_edges, targets}, edge_chances, problem_->control());
    elimination.solve(own_worths);
    elimination.solve_transposed(visits);

    std::ranges::fill(flow.arrived, 0);
    for (int position = 0; position < size; ++position) {
      worths[first + position] = own_worths[position];
      flow.visits[first + position] = visits[position];
      for_each_roll(position, [&](int next, double chance) {
        if (next < first) flow.arrived[next] += visits[position] * chance;
      });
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
  std::uint64_t most_sweeps_;  ///< enough for the rivals to finish
};

}  // namespace

std::unique_ptr<const Valuer> valuer_of_a_table(const Problem& problem, const Game& game) {
  return std::make_unique<TableValuer>(problem, game);
}

}  // namespace chutes
