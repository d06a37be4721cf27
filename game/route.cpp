#include "game/route.h"

#include <algorithm>
#include <cmath>
#include <queue>

#include "base/stage.h"
#include "game/states.h"

namespace chutes {
namespace {

struct BestWayIn {
  double surprise = INFINITY;  ///< minus the log of the chance
  State from = 0;
  Outcome outcome{};
};

/// Dijkstra's search, which stops at the finish.
std::vector<BestWayIn> likeliest_arrivals(const Game& game, const Control& control) {
  const std::vector<double> chances = game.chances();
  std::vector<BestWayIn> arrivals(game.finish() + 1);
  using Lead = std::pair<double, State>;
  std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
  arrivals[game.start()].surprise = 0;
  leads.emplace(0, game.start());
  Pacer pacer(control, "states", game.finish());
  State settled = 0;
  while (!leads.empty() && leads.top().second != game.finish()) {
    const Lead lead = leads.top();
    leads.pop();
    if (lead.first > arrivals[lead.second].surprise) continue;
    pacer.count(game.outcomes().size(), settled++);
    game.for_each_step(lead.second, [&](Outcome outcome, const Step& step) {
      const double surprise = lead.first - std::log(std::min(chances[outcome], 1.0));
      if (surprise >= arrivals[step.to].surprise) return;
      arrivals[step.to] = {surprise, lead.second, outcome};
      leads.emplace(surprise, step.to);
    });
  }
  return arrivals;
}

}  // namespace

Route likeliest_route(const Game& game, const Control& control) {
  require_memory(control, 2.0 * sizeof(BestWayIn) * game.finish(), "the likeliest game");
  const std::vector<BestWayIn> arrivals = likeliest_arrivals(game, control);
  const States& states = states_of(game);
  Route route{.chance = std::exp(-arrivals.back().surprise)};
  if (std::isinf(arrivals.back().surprise)) return route;
  for (State state = game.finish(); state != game.start(); state = arrivals[state].from) {
    route.rolls.push_back(states.roll_of(arrivals[state].from, arrivals[state].outcome));
    if (!has_a_board(game)) {
      route.squares.push_back(game.square_of(state));
      continue;
    }
    const Advance move = states.account_of(arrivals[state].from, arrivals[state].outcome);
    route.squares.push_back(move.piece.square);
    if (move.landed != move.piece.square) route.squares.push_back(move.landed);
  }
  std::ranges::reverse(route.rolls);
  std::ranges::reverse(route.squares);
  return route;
}

}  // namespace chutes
