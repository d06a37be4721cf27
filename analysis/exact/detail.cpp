// Each square's mean and visits, and each jump's use and worth.
#include "analysis/exact/chain_values.h"
#include "analysis/exact/square_means.h"
#include "base/parallel.h"
#include "base/sizes.h"
#include "base/stage.h"
#include "game/states.h"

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

/// Plays the rolls of a move from `state`, adds `flow` to each jump that they take, and returns the state
/// after.
State add_uses(const Game& game, const Chain& chain, State state, const ChainMove& move, double flow,
               std::vector<JumpDetail>& jumps) {
  if (move.rolls == 0) return state;
  state = add_uses(game, chain, state, chain.moves[move.earlier], flow, jumps);
  if (!jumps.empty()) {
    const Advance made = states_of(game).account_of(state, move.last);
    const auto use = [&](const Jump& jump) { jumps[&jump - game.board().jumps().data()].uses += flow; };
    if (made.moved && made.piece.square != made.landed)
      follow_jumps(game.board(), game.rules(), made.landed, use);
  }
  return game.step(state, move.last).to;
}

/// Solves `count` games that differ a little from one another, and gives each one's mean rolls.
template <class MakeGame>
std::vector<double> means_of_variants(std::size_t count, std::string_view unit, MakeGame make_game,
                                      const Control& caller) {
  const Control control = remembering_progress(caller);
  const Control inner = silenced(control);
  MemoryPool memory(inner, count);
  std::vector<double> means;
  Stage stage(control, std::string(unit));
  stage.restore(means);
  while (means.size() < count) {
    const std::size_t done = means.size();
    report(control, unit, done, count);
    means.resize(as_size(std::min<std::uint64_t>(done + thread_count(), count)));
    for_each_in_parallel(done, means.size(), [&](std::size_t at) {
      memory.run(inner, [&](const Control& share) {
        means[at] = solve(make_game(at, share), {.sd = false}, share).rolls.mean;
      });
    });
    stage.offer(means);
  }
  return means;
}

void add_means_without(const Game& game, std::vector<JumpDetail>& jumps, const Control& control) {
  const auto without = [&](std::size_t at, const Control& share) {
    return with_board(game, game.board().without_jump(jumps[at].jump.from), share);
  };
  const std::vector<double> means = means_of_variants(jumps.size(), "jumps", without, control);
  for (std::size_t at = 0; at < jumps.size(); ++at) jumps[at].mean_without = means[at];
}

/// Where a piece waits on its start or is sent back to it, starting on a square is not the same as standing
/// there.
void add_means_by_start(const Game& game, std::vector<SquareDetail>& squares, const Control& control) {
  std::vector<Square> starts;
  for (Square square = 0; square < states_of(game).squares; ++square) {
    if (square != game.square_of(game.finish())) starts.push_back(square);
  }
  const auto starting_on = [&](std::size_t at, const Control& share) {
    Rules rules = game.rules();
    rules.start = starts[at];
    return game.with_rules(std::move(rules), share);
  };
  const std::vector<double> means = means_of_variants(starts.size(), "starts", starting_on, control);
  for (std::size_t at = 0; at < starts.size(); ++at) squares[starts[at]].mean = means[at];
}

void add_means_and_visits(const Game& game, Solution& solution, const Control& control) {
  const Chain chain(game, Chain::Scope::kEveryState, control);
  const ChainValues values = chain_values(chain, die_of(game), {.by_node = true}, control);
  const std::vector<bool> risky = can_get_stuck(chain);
  std::vector<SquareDetail>& squares = solution.by_square;
  squares.resize(states_of(game).squares + 1);
  for (Square square = 0; square <= states_of(game).squares; ++square) {
    const int node = chain.node_of(game.state_at(square));
    if (node < chain.size() && !risky[node]) squares[square].mean = values.means[node];
  }
  squares[game.square_of(game.finish())].mean = 0;
  if (chain.start != chain.stuck()) squares[game.square_of(game.start())].visits = 1;
  for (const Jump& jump : has_a_board(game) ? game.board().jumps() : std::span<const Jump>())
    solution.jumps.push_back({jump});

  Pacer pacer(control, "states", chain.size());
  for (int node = 0; node < chain.size(); ++node) {
    pacer.count(chain.edges_of(node), node);
    for (std::size_t edge = chain.first[node]; edge < chain.first[node + 1]; ++edge) {
      const ChainMove& move = chain.move(edge);
      const State after = add_uses(game, chain, chain.states[node], move, values.flows[edge], solution.jumps);
      // For each turn that a move spends, one begins where it leaves the piece.
      if (chain.to[edge] < chain.size() && move.turns > 0) {
        squares[game.square_of(after)].visits += values.flows[edge] * move.turns;
      }
    }
  }
}

}  // namespace

std::vector<double> mean_rolls_left(const Game& game, const Control& control) {
  const Chain chain(game, Chain::Scope::kEveryState, control);
  const ChainValues values = chain_values(chain, die_of(game), {.by_node = true}, control);
  std::vector<double> means(states_of(game).squares + 1, kUndefined);
  for (Square square = 0; square <= states_of(game).squares; ++square) {
    const int node = chain.node_of(game.state_at(square));
    if (node < chain.size()) means[square] = values.means[node];
  }
  means[game.square_of(game.finish())] = 0;
  return means;
}

void add_detail(const Game& game, Solution& solution, const Control& control) {
  constexpr double kCopies = 3;  // its users store it, and read it back
  const Control inner = holding(control, kCopies * sizeof(SquareDetail) * states_of(game).squares);
  add_means_and_visits(game, solution, inner);
  if (has_a_board(game) && !states_of(game).keep_to(kRulesThatForgetTheStart))
    add_means_by_start(game, solution.by_square, inner);
  add_means_without(game, solution.jumps, inner);
}

}  // namespace chutes
