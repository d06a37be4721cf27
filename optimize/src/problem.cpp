#include "problem.h"

#include <cmath>

#include "chutes/solve.h"
#include "exact_race.h"

namespace chutes {

Problem::Problem(const Game& game, const OptimizeOptions& options, const Control& control)
    : game_(with_die(game, Die::fair(game.rules().die.faces()), control)),
      options_(options),
      control_(silenced(control)) {
  Players& players = options_.simulation.players;
  if (!players.opponents) players.opponents = game_.rules().die;
  if (!is_race()) return;
  const Lineup lineup(game_, players, control);
  const std::uint64_t cap = options_.simulation.max_rolls;
  opponent_ = turns_to_finish(lineup.opponent(), {cap, kRaceTolerance}, control, "rival");
  const std::vector<double> unfinished = survival(opponent_);
  prizes_.assign(unfinished.size() + 1, 1);
  for (std::size_t turn = 1; turn < prizes_.size(); ++turn) {
    prizes_[turn] = std::pow(unfinished[std::min(turn, unfinished.size() - 1)], players.seat - 1) *
                    std::pow(unfinished[turn - 1], players.count - players.seat);
  }
  walkover_ = std::pow(opponent_.stuck, players.count - 1);
  constexpr std::uint64_t kLongestHorizon = 20'000;
  horizon_ = std::min(cap, kLongestHorizon);
}

bool Problem::allows(Support support) const {
  return (options_.min_weight == 0 || support == every_face()) && !box(support, 0).is_empty();
}

Box Problem::box(Support support, double floor) const {
  Box box{Weights(faces()), Weights(faces())};
  for (std::size_t face = 0; face < faces(); ++face) {
    if (!has_face(support, face)) continue;
    box.low[face] = std::max(floor, options_.min_weight);
    box.high[face] = options_.max_weight;
  }
  return box;
}

Game Problem::game_with(Support support) const {
  return with_die(game_, Die::loaded(box(support, 0).high), control_);
}

double Problem::exact_value(const Weights& weights) const {
  const Game game = with_die(game_, Die::loaded(weights), control_);
  if (!is_race()) return solve(game, {.sd = false}, control_).rolls.mean;
  // Once the opponents are sure to be home, later turns win nothing.
  const std::uint64_t cap = options_.simulation.max_rolls;
  const std::uint64_t turns = walkover_ > 0 ? cap : std::min<std::uint64_t>(cap, opponent_.pmf.size());
  const Lengths own = turns_to_finish(game, {turns, kRaceTolerance}, control_, "race");
  const Players& players = options_.simulation.players;
  return first_to_finish(seat_lengths(players.count, players.seat - 1, own, opponent_))
      .race.win[players.seat - 1];
}

double Problem::score_of(double value) const {
  if (std::isnan(value)) return kWorstScore;
  return is_race() ? std::log(value) : -std::log(value);
}

double Problem::value_of(double score) const { return std::exp(is_race() ? score : -score); }

}  // namespace chutes
