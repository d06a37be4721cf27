#include "chain.h"

#include <algorithm>
#include <utility>

#include "stage.h"

namespace chutes {

void require_chain_memory(const Rules& rules, std::size_t squares, std::size_t rolls,
                          const Control& control) {
  const double bytes_a_roll = rules.sixes == Sixes::kCancel ? 72 : 24;
  require_memory(control, bytes_a_roll * static_cast<double>(squares * rolls), "solving this board");
}

Chain::Chain(const Game& game, Scope scope, const Control& control)
    : dice(game.rules().dice), six(game.six()) {
  constexpr int kWithinTurn = -1;
  std::vector<int> node_of(game.finish() + 1, kWithinTurn);
  squares.reserve(game.board().squares());
  for (Square square = 0; square < game.board().squares(); ++square) {
    const State state = game.state_at(square);
    if (!game.stuck(state) && (scope == Scope::kEverySquare || game.reachable(state)))
      squares.push_back(square);
  }
  for (State state = 0; state < game.finish(); ++state) {
    if (game.stuck(state)) node_of[state] = stuck();
  }
  for (int node = 0; node < size(); ++node) node_of[game.state_at(squares[node])] = node;
  node_of[game.finish()] = finish();
  start = node_of[game.start()];

  require_chain_memory(game.rules(), squares.size(), game.rolls().size(), control);
  const std::size_t most = squares.size() * game.rolls().size() * game.state_at(1);
  to.resize(most);
  moves.resize(most);
  first.resize(squares.size() + 1);
  std::size_t edge = 0;
  int* const targets = to.data();
  ChainMove* const made = moves.data();
  for (int node = 0; node < size(); ++node) {
    State state = game.state_at(squares[node]);
    for (std::uint8_t sixes = 0; state != kWithinTurn; ++sixes) {
      game.for_each_step(std::exchange(state, kWithinTurn), [&, nodes = node_of.data()](int roll, Step step) {
        if (nodes[step.to] == kWithinTurn) {
          state = step.to;
        } else {
          targets[edge] = nodes[step.to];
          made[edge++] = {static_cast<std::uint16_t>(roll), sixes, step.ends_turn};
        }
      });
    }
    first[node + 1] = edge;
  }
  to.resize(edge);
  moves.resize(edge);
  can_get_stuck = (scope == Scope::kEverySquare || game.status() == Status::kPossible) &&
                  std::ranges::find(to, stuck()) != to.end();
}

}  // namespace chutes
