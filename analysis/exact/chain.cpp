#include "analysis/exact/chain.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/stage.h"
#include "game/states.h"

namespace chutes {
namespace {

constexpr int kNoNode = -1;

/// Numbers the different moves. One roll that spends one turn, by far the commonest, has that roll's number.
class MoveNumbers {
 public:
  MoveNumbers(std::vector<ChainMove>& moves, int highest_roll) : moves_(&moves) {
    moves.reserve(highest_roll + 1);
    moves.push_back({.rolls = 0, .turns = 0});
    for (int roll = 1; roll <= highest_roll; ++roll) moves.push_back({.last_roll = roll});
  }

  int number_of(int earlier, int roll, int turns) {
    if (earlier == 0 && turns == 1) return roll;
    const auto [entry, is_new] =
        others_.try_emplace({earlier, roll, turns}, static_cast<int>(moves_->size()));
    if (is_new) moves_->push_back({earlier, roll, (*moves_)[earlier].rolls + 1, turns});
    return entry->second;
  }

 private:
  std::vector<ChainMove>* moves_;
  std::map<std::tuple<int, int, int>, int> others_;
};

bool is_in_scope(const Game& game, Chain::Scope scope, State state) {
  return !game.stuck(state) && (scope == Chain::Scope::kEveryState || game.reachable(state));
}

/// Fills `chain.states`. Returns the states in scope, those within a turn included.
std::size_t choose_nodes(const Game& game, Chain::Scope scope, Chain& chain) {
  std::size_t in_scope = 0;
  chain.states.reserve(game.board().squares());
  for (State state = 0; state < game.finish(); ++state) {
    if (!is_in_scope(game, scope, state)) continue;
    ++in_scope;
    if (!game.states().is_within_a_turn(state)) chain.states.push_back(state);
  }
  return in_scope;
}

std::vector<int> nodes_by_state(const Game& game, const Chain& chain) {
  std::vector<int> nodes(game.finish() + 1);
  for (State state = 0; state < game.finish(); ++state)
    nodes[state] = game.stuck(state) ? chain.stuck() : kNoNode;
  for (int node = 0; node < chain.size(); ++node) nodes[chain.states[node]] = node;
  nodes[game.finish()] = chain.finish();
  return nodes;
}

/// From each node, follows every roll until it comes to a node again.
void list_edges(const Game& game, const std::vector<int>& nodes, Chain& chain) {
  struct Path {
    State state;
    int move;
  };
  MoveNumbers numbers(chain.moves, game.rolls().back());
  std::vector<Path> paths;
  const auto extend = [&](Path path) {
    game.for_each_step(path.state, [&](int roll, Step step) {
      const int move = numbers.number_of(path.move, roll, step.turns);
      if (nodes[step.to] == kNoNode) return paths.push_back({step.to, move});
      chain.to.push_back(nodes[step.to]);
      chain.move_of.push_back(move);
    });
  };
  chain.first.resize(chain.size() + 1);
  for (int node = 0; node < chain.size(); ++node) {
    paths.clear();
    extend({chain.states[node], 0});
    for (std::size_t next = 0; next < paths.size(); ++next) extend(paths[next]);
    chain.first[node + 1] = chain.to.size();
  }
}

}  // namespace

void require_chain_memory(std::size_t states, std::size_t rolls, const Control& control) {
  constexpr double kBytesAnEdge = 24;
  require_memory(control, kBytesAnEdge * static_cast<double>(states * rolls), "solving this board");
}

Chain::Chain(const Game& game, Scope scope, const Control& control)
    : dice(game.rules().dice), turns_are_rolls(game.turns_are_rolls()) {
  const std::size_t in_scope = choose_nodes(game, scope, *this);
  require_chain_memory(in_scope, game.rolls().size(), control);
  to.reserve(in_scope * game.rolls().size());
  move_of.reserve(to.capacity());
  const std::vector<int> nodes = nodes_by_state(game, *this);
  start = nodes[game.start()];
  list_edges(game, nodes, *this);
  const bool may_have_traps = scope == Scope::kEveryState || game.status() == Status::kPossible;
  can_get_stuck = may_have_traps && std::ranges::find(to, stuck()) != to.end();
}

int Chain::node_of(State state) const {
  const auto found = std::ranges::lower_bound(states, state);
  return found != states.end() && *found == state ? static_cast<int>(found - states.begin()) : stuck();
}

}  // namespace chutes
