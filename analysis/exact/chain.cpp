#include "analysis/exact/chain.h"

#include <algorithm>

#include "base/stage.h"
#include "game/states.h"

namespace chutes {
namespace {

constexpr int kNoNode = -1;

/// Numbers the different moves. Those of one roll and one turn, by far the commonest, go by their outcomes.
class MoveNumbers {
 public:
  MoveNumbers(std::vector<ChainMove>& moves, int outcomes) : moves_(&moves), outcomes_(outcomes) {
    moves.reserve(outcomes + 1);
    moves.push_back({.rolls = 0, .turns = 0});
    for (int outcome = 0; outcome < outcomes; ++outcome) moves.push_back({.last = Outcome{outcome}});
  }

  int number_of(int earlier, Outcome outcome, int turns) {
    if (earlier == 0 && turns == 1) return outcome + 1;
    if (earlier >= std::ssize(following_)) following_.resize(earlier + 1);
    if (following_[earlier].empty()) following_[earlier].resize(outcomes_);
    std::vector<int>& known = following_[earlier][outcome];
    for (const int move : known) {
      if ((*moves_)[move].turns == turns) return move;
    }
    known.push_back(static_cast<int>(moves_->size()));
    moves_->push_back({earlier, outcome, (*moves_)[earlier].rolls + 1, turns});
    return known.back();
  }

 private:
  std::vector<ChainMove>* moves_;
  int outcomes_;
  std::vector<std::vector<std::vector<int>>> following_;  ///< by earlier move and outcome
};

bool is_in_scope(const Game& game, Chain::Scope scope, State state) {
  return !game.stuck(state) && (scope == Chain::Scope::kEveryState || game.reachable(state));
}

/// Fills `chain.states`. Returns the states in scope, those within a turn included.
std::size_t choose_nodes(const Game& game, Chain::Scope scope, Chain& chain) {
  std::size_t in_scope = 0;
  chain.states.reserve(states_of(game).squares);
  for (State state = 0; state < game.finish(); ++state) {
    if (!is_in_scope(game, scope, state)) continue;
    ++in_scope;
    if (!states_of(game).is_within_a_turn(state)) chain.states.push_back(state);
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

/// From each node, follows every step until it comes to a node again.
class EdgeLister {
 public:
  EdgeLister(const Game& game, const std::vector<int>& nodes, Chain& chain, const Control& control)
      : game_(&game),
        nodes_(nodes.data()),
        chain_(&chain),
        control_(&control),
        numbers_(chain.moves, game.outcomes().back() + 1) {}

  /// `states` is a guess at how many will be rolled from.
  void list(std::size_t states) {
    make_room(states);
    chain_->first.resize(chain_->size() + 1);
    Pacer pacer(*control_, "states", chain_->size());
    for (int node = 0; node < chain_->size(); ++node) {
      paths_.assign(1, {chain_->states[node], 0});
      for (std::size_t next = 0; next < paths_.size(); ++next) extend(paths_[next]);
      chain_->first[node + 1] = edges_;
      pacer.count(edges_ - chain_->first[node], node);
    }
    chain_->to.resize(edges_);
    chain_->move_of.resize(edges_);
  }

 private:
  struct Path {
    State state;
    int move;
  };

  void make_room(std::size_t states) {
    require_chain_memory(chain_->size(), states * game_->outcomes().size(), *control_);
    chain_->to.resize(states * game_->outcomes().size());
    chain_->move_of.resize(chain_->to.size());
  }

  void extend(Path path) {
    const std::size_t steps = game_->outcomes().size();
    if (edges_ + steps > chain_->to.size()) make_room(((edges_ + (edges_ / 4)) / steps) + 2);
    int* const to = chain_->to.data();
    int* const move_of = chain_->move_of.data();
    game_->for_each_step(path.state, [&](Outcome outcome, Step step) {
      const int move = numbers_.number_of(path.move, outcome, step.turns);
      if (nodes_[step.to] == kNoNode) return paths_.push_back({step.to, move});
      to[edges_] = nodes_[step.to];
      move_of[edges_++] = move;
    });
  }

  const Game* game_;
  const int* nodes_;
  Chain* chain_;
  const Control* control_;
  MoveNumbers numbers_;
  std::vector<Path> paths_;
  std::size_t edges_ = 0;
};

}  // namespace

double chain_bytes(std::size_t nodes, std::size_t edges) {
  constexpr double kBytesANode = 96;
  constexpr double kBytesAnEdge = 28;
  return (kBytesANode * static_cast<double>(nodes)) + (kBytesAnEdge * static_cast<double>(edges));
}

void require_chain_memory(std::size_t nodes, std::size_t edges, const Control& control) {
  require_memory(control, chain_bytes(nodes, edges), "solving this board");
}

Chain::Chain(const Game& game, Scope scope, const Control& control)
    : outcomes(dice_of(game)), turns_are_rolls(game.turns_are_rolls()) {
  const std::size_t in_scope = choose_nodes(game, scope, *this);
  const std::vector<int> nodes = nodes_by_state(game, *this);
  start = nodes[game.start()];
  EdgeLister(game, nodes, *this, control).list(in_scope);
  const bool may_have_traps = scope == Scope::kEveryState || game.status() == Status::kPossible;
  can_get_stuck = may_have_traps && std::ranges::find(to, stuck()) != to.end();
}

int Chain::node_of(State state) const {
  const auto found = std::ranges::lower_bound(states, state);
  return found != states.end() && *found == state ? static_cast<int>(found - states.begin()) : stuck();
}

}  // namespace chutes
