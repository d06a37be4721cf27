#include "chain.h"

#include <utility>

#include "stage.h"

namespace chutes {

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

  const std::size_t most = squares.size() * game.rolls().size() * game.state_at(1);
  constexpr double kBytesAMove = 24;
  require_memory(control, kBytesAMove * static_cast<double>(most), "solving this board");
  to.resize(most);
  moves.resize(most);
  first.resize(squares.size() + 1);
  std::size_t edge = 0;
  for (int node = 0; node < size(); ++node) {
    State state = game.state_at(squares[node]);
    for (std::uint8_t sixes = 0; state != kWithinTurn; ++sixes) {
      const State from = std::exchange(state, kWithinTurn);
      for (const int roll : game.rolls()) {
        const Step step = game.step(from, roll);
        if (node_of[step.to] == kWithinTurn) {
          state = step.to;
          continue;
        }
        can_get_stuck |= node_of[step.to] == stuck();
        to[edge] = node_of[step.to];
        moves[edge++] = {static_cast<std::uint16_t>(roll), sixes, step.ends_turn};
      }
    }
    first[node + 1] = edge;
  }
  to.resize(edge);
  moves.resize(edge);
}

}  // namespace chutes
