#include "optimize/die/problem.h"

#include <cmath>

#include "analysis/exact/exact_race.h"
#include "chutes/solve.h"
#include "game/states.h"

namespace chutes {

Problem::Problem(const Game& game, const OptimizeOptions& options, const Control& control)
    : game_(with_die(game, Die::fair(game.rules().die.faces()), control)),
      options_(options),
      control_(silenced(control)) {
  Players& players = options_.simulation.players;
  if (!players.opponents) players.opponents = game_.rules().die;
  if (!is_race()) return;
  const std::uint64_t cap = options_.simulation.max_rolls;
  rivals_.emplace(Lineup(game_, players, control), [&](const Game& rival, std::size_t number) {
    return number == 0 ? Lengths{}
                       : turns_to_finish(rival, {cap, kRaceTolerance}, control, rival_name(number));
  });
  list_prizes(rivals_->seats());
  constexpr std::uint64_t kLongestHorizon = 20'000;
  horizon_ = std::min(cap, kLongestHorizon);
}

/// A finish wins if every earlier seat is still away after that turn, and every later seat after the one
/// before.
void Problem::list_prizes(const std::vector<const Lengths*>& seats) {
  const std::size_t own_seat = options_.simulation.players.seat - 1;
  for (const Lengths* rival : seats) rivals_last_turn_ = std::max(rivals_last_turn_, rival->pmf.size() - 1);
  prizes_.assign(rivals_last_turn_ + 2, 1);
  walkover_ = 1;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (seat == own_seat) continue;
    const std::vector<double> unfinished = survival(*seats[seat]);
    for (std::size_t turn = 1; turn < prizes_.size(); ++turn) {
      const std::size_t turns_had = seat < own_seat ? turn : turn - 1;
      prizes_[turn] *= unfinished[std::min(turns_had, unfinished.size() - 1)];
    }
    walkover_ *= seats[seat]->stuck;
  }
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

double Problem::bytes_a_climb() const {
  const auto states = static_cast<std::size_t>(game_.finish());
  const auto turns = static_cast<double>(std::min<std::uint64_t>(rivals_last_turn_, horizon_));
  return bytes_of(game_) + (2 * chain_bytes(game_.board().squares(), states * game_.rolls().size())) +
         (turns * sizeof(double) * game_.board().squares());
}

double Problem::exact_value(const Weights& weights) const {
  const Game game = with_die(game_, Die::loaded(weights), control_);
  if (!rivals_) return solve(game, {.sd = false}, control_).rolls.mean;
  // Once the opponents are sure to be home, later turns win nothing.
  const std::uint64_t cap = options_.simulation.max_rolls;
  const std::uint64_t turns = walkover_ > 0 ? cap : std::min<std::uint64_t>(cap, rivals_last_turn_ + 1);
  const Lengths own = turns_to_finish(game, {turns, kRaceTolerance}, control_, "race");
  const int own_seat = options_.simulation.players.seat - 1;
  std::vector<const Lengths*> seats = rivals_->seats();
  seats[own_seat] = &own;
  return first_to_finish(seats).race.win[own_seat];
}

double Problem::score_of(double value) const {
  if (std::isnan(value)) return kWorstScore;
  return is_race() ? std::log(value) : -std::log(value);
}

double Problem::value_of(double score) const { return std::exp(is_race() ? score : -score); }

}  // namespace chutes
