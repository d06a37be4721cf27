#include "analysis/strategy/worths.h"

#include "analysis/exact/chain_values.h"

namespace chutes {
namespace {

/// States within a turn have no node. They form no cycle, and lead to a node within a few rolls.
class WithinTurns {
 public:
  WithinTurns(const Game& game, Worths& worths) : game_(&game), worths_(&worths), chances_(game.chances()) {}

  [[nodiscard]] bool has(State state) const {
    return state != game_->finish() && !game_->stuck(state) && states_of(*game_).is_within_a_turn(state);
  }

  [[nodiscard]] Worth worth(State state) const {
    if (!has(state)) return worths_->by_state[state];
    Worth sum;
    game_->for_each_step(state, [&](Outcome outcome, const Step& step) {
      const Worth next = worth(step.to).after(step.turns);
      sum.chance += chances_[outcome] * next.chance;
      sum.turns += chances_[outcome] * next.turns;
    });
    return sum;
  }

  void add_visits(State state, double visits) const {
    worths_->visits[state] += visits;
    game_->for_each_step(state, [&](Outcome outcome, const Step& step) {
      if (has(step.to)) add_visits(step.to, visits * chances_[outcome]);
    });
  }

 private:
  const Game* game_;
  Worths* worths_;
  std::vector<double> chances_;
};

}  // namespace

Worths::Worths(const Game& game, bool wants_visits, const Control& control)
    : by_state(game.finish() + 1), visits(wants_visits ? game.finish() : 0) {
  const Chain chain(game, Chain::Scope::kEveryState, control);
  const ChainValues values =
      chain_values(chain, die_of(game), {.by_node = wants_visits, .prospects = true}, control);
  by_state.back().chance = 1;
  const WithinTurns within(game, *this);
  for (int node = 0; node < chain.size(); ++node) {
    by_state[chain.states[node]] = {.chance = values.finishes[node], .turns = values.weighted_turns[node]};
    if (!wants_visits) continue;
    const auto flows = std::span(values.flows).subspan(chain.first[node], chain.edges_of(node));
    within.add_visits(chain.states[node], std::reduce(flows.begin(), flows.end()));
  }
  Pacer pacer(control, "states", game.finish());
  for (State state = 0; state < game.finish(); ++state) {
    pacer.count(game.outcomes().size(), state);
    by_state[state] = within.worth(state);
  }
}

}  // namespace chutes
