// A jump from a to b changes the chain by rank one. With means m, and v the mean visits to a from each
// square, the mean from the start s becomes m(s) + v(s) (m(b) - m(a)) / (v(a) - v(b)).
#include "optimize/design/mean_screen.h"

#include <cmath>

#include "analysis/exact/chain.h"
#include "analysis/exact/elimination.h"
#include "game/choices.h"
#include "optimize/design/work.h"

namespace chutes {
namespace {

struct Landing {
  Square square = 0;
  int node = 0;
};

/// Rising, with the goal among them.
std::vector<Landing> landings_of(const Game& game, const Chain& chain) {
  std::vector<Landing> landings;
  landings.reserve(chain.size() + 1);
  for (int node = 0; node < chain.size(); ++node) {
    if (const Square square = game.square_of(chain.states[node]); square > 0)
      landings.push_back({square, node});
  }
  const Square goal = game.square_of(game.finish());
  landings.insert(std::ranges::lower_bound(landings, goal, {}, &Landing::square), {goal, chain.finish()});
  return landings;
}

}  // namespace

MeanScreen::MeanScreen(const Rules& rules)
    : rules_(rules_of_a_roll({.start = rules.start,
                              .dice = rules.dice,
                              .die = rules.die,
                              .overshoot = rules.overshoot,
                              .jump_rule = rules.jump_rule,
                              .goal = rules.goal,
                              .faces = rules.faces,
                              .choose_die = rules.choose_die,
                              .bag = rules.bag})) {}

double MeanScreen::mean_of(const Board& board, double& work, const Control& control) const {
  const Game game(board.with_specials({}), rules_, control);
  work += work_of_means(game);
  return game.status() == Status::kCertain ? solve(game, {.sd = false}, control).rolls.mean : kUndefined;
}

std::vector<Suggestion> MeanScreen::suggest(const Sketch& sketch, const Request& request, Whim& whim,
                                            double& work, const Control& control) const {
  constexpr double kWorkAnEdgeOfASolve = 3;
  const Game game(sketch.board().with_specials({}), rules_, control);
  work += 2 * work_of_means(game);
  if (game.status() != Status::kCertain) return {};
  const Chain chain(game, Chain::Scope::kEveryState, control);
  const std::vector<double> chances = chain.chances(rules_.die.chances());
  const Elimination<double> elimination({chain.first, chain.to}, chances, control);
  std::vector<double> means(chain.size(), 1);
  means.resize(chain.size() + 2);
  elimination.solve(means);

  std::vector<Landing> starts = landings_of(game, chain);
  std::vector<Landing> ends = starts;
  std::erase_if(starts, [&](const Landing& landing) { return !sketch.may_start_on(landing.square); });
  std::erase_if(ends, [&](const Landing& landing) { return !sketch.may_end_on(landing.square); });
  const double change = request.mean - means[chain.start];
  std::vector<Suggestion> suggestions;
  std::vector<double> visits;
  for (std::size_t tried = 0; tried < std::min(request.starts, starts.size()); ++tried) {
    std::swap(starts[tried], starts[tried + whim.below(starts.size() - tried)]);
    const auto [from, node] = starts[tried];
    visits.assign(means.size(), 0);
    visits[node] = 1;
    elimination.solve(visits);
    work += kWorkAnEdgeOfASolve * static_cast<double>(chances.size());
    const auto own = std::ranges::lower_bound(ends, from, {}, &Landing::square);
    Suggestion best{.distance = std::numeric_limits<double>::infinity()};
    for (const Landing& end :
         request.ladder ? std::span(own + 1, ends.end()) : std::span(ends.begin(), own)) {
      const double gain =
          visits[chain.start] * (means[end.node] - means[node]) / (visits[node] - visits[end.node]);
      if (const double distance = std::abs(gain - change); distance < best.distance)
        best = {{from, end.square}, distance};
    }
    if (std::isfinite(best.distance)) suggestions.push_back({best.jump, best.distance / request.mean});
  }
  std::ranges::stable_sort(suggestions, {}, &Suggestion::distance);
  return suggestions;
}

}  // namespace chutes
