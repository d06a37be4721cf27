// Each square's mean and visits, and each jump's use and worth.
#include "chain_values.h"
#include "parallel.h"
#include "roll_rule.h"
#include "square_means.h"
#include "stage.h"

namespace chutes {
namespace {

/// By node, found on the graph.
std::vector<bool> can_get_stuck(const Chain& chain) {
  std::vector<bool> risky(chain.size() + 2);
  if (!chain.can_get_stuck) return risky;
  std::vector<std::vector<int>> sources(risky.size());
  for (int node = 0; node < chain.size(); ++node) {
    for (std::size_t edge = chain.first[node]; edge < chain.first[node + 1]; ++edge) {
      sources[chain.to[edge]].push_back(node);
    }
  }
  for (std::vector<int> open{chain.stuck()}; !open.empty();) {
    const int node = open.back();
    open.pop_back();
    for (const int source : sources[node]) {
      if (!risky[source]) open.push_back(source);
      risky[source] = true;
    }
  }
  return risky;
}

void add_uses(const Game& game, Square square, ChainMove move, double flow, std::vector<JumpDetail>& jumps) {
  const Board& board = game.board();
  for (int sixes = 0; sixes <= move.sixes; ++sixes) {
    const int roll = sixes < move.sixes ? game.six() : move.roll;
    if (sixes == 2 && roll == game.six()) return;
    const Square from = game.square_of(game.state_at(square, sixes));
    follow_jumps(board, game.rules(), landing_square(board, game.rules(), from + roll),
                 [&](const Jump& jump) { jumps[&jump - board.jumps().data()].uses += flow; });
  }
}

double mean_without(const Game& game, std::size_t jump, const Control& control) {
  const Board& board = game.board();
  std::vector<Jump> others(board.jumps().begin(), board.jumps().end());
  others.erase(others.begin() + static_cast<std::ptrdiff_t>(jump));
  const Game changed(Board(board.squares(), std::move(others)), game.rules(), control);
  return solve(changed, {.sd = false}, control).rolls.mean;
}

void add_means_without(const Game& game, std::vector<JumpDetail>& jumps, const Control& control) {
  const Control inner = silenced(control);
  std::vector<double> means;
  Stage stage(control, "jumps");
  stage.restore(means);
  while (means.size() < jumps.size()) {
    const std::size_t done = means.size();
    means.resize(std::min(done + thread_count(), jumps.size()));
    for_each_in_parallel(done, means.size(),
                         [&](std::size_t jump) { means[jump] = mean_without(game, jump, inner); });
    report(control, "jumps", means.size(), jumps.size());
    stage.offer(means);
  }
  for (std::size_t jump = 0; jump < jumps.size(); ++jump) jumps[jump].mean_without = means[jump];
}

}  // namespace

std::vector<double> mean_rolls_left(const Game& game, const Control& control) {
  const Chain chain(game, Chain::Scope::kEverySquare, control);
  const ChainValues values = chain_values(chain, game.rules().die, {.by_node = true}, control);
  std::vector<double> means(game.board().squares() + 1, kUndefined);
  for (int node = 0; node < chain.size(); ++node) means[chain.squares[node]] = values.means[node];
  means.back() = 0;
  return means;
}

void add_detail(const Game& game, Solution& solution, const Control& control) {
  const Chain chain(game, Chain::Scope::kEverySquare, control);
  const ChainValues values = chain_values(chain, game.rules().die, {.by_node = true}, control);
  const std::vector<bool> risky = can_get_stuck(chain);
  std::vector<SquareDetail>& squares = solution.by_square;
  squares.resize(game.board().squares() + 1);
  squares.back().mean = 0;
  if (chain.start != chain.stuck()) squares[game.rules().start].visits = 1;
  for (const Jump& jump : game.board().jumps()) solution.jumps.push_back({jump});

  for (int node = 0; node < chain.size(); ++node) {
    if (!risky[node]) squares[chain.squares[node]].mean = values.means[node];
    for (std::size_t edge = chain.first[node]; edge < chain.first[node + 1]; ++edge) {
      const int to = chain.to[edge];
      if (chain.moves[edge].ends_turn && to < chain.size())
        squares[chain.squares[to]].visits += values.flows[edge];
      add_uses(game, chain.squares[node], chain.moves[edge], values.flows[edge], solution.jumps);
    }
  }
  add_means_without(game, solution.jumps, control);
}

}  // namespace chutes
