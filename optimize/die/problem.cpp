#include "optimize/die/problem.h"

#include <cmath>
#include <map>

#include "analysis/exact/exact_race.h"
#include "analysis/exact/joint/joint_race.h"
#include "chutes/solve.h"
#include "game/states.h"
#include "optimize/die/components.h"

namespace chutes {
namespace {

/// Whether a piece that rolls again and again can move and come back to the same state.
bool turns_can_go_round(const Game& game) {
  std::vector<std::vector<int>> rolls_again(game.finish() + 1);
  bool has_a_lap_of_one = false;
  for (State state = 0; state < game.finish(); ++state) {
    game.for_each_step(state, [&](Outcome /*outcome*/, const Step& step) {
      if (step.turns > 0 || game.stuck(step.to)) return;
      rolls_again[state].push_back(step.to);
      has_a_lap_of_one |= step.moved && step.to == state;
    });
  }
  return has_a_lap_of_one || std::ranges::max(strong_components(rolls_again)) < game.finish();
}

}  // namespace

Problem::Problem(const Game& game, OptimizeOptions options, Prizes prizes, const Control& control)
    : game_(with_die(game, Die::fair(game.rules().die.faces()), control)),
      options_(std::move(options)),
      control_(silenced(control)),
      prizes_(std::move(prizes)) {
  const auto [least, most] = range_of_a_face(faces(), most_divergence());
  weight_range_ = {std::max(least, options_.min_weight), std::min(most, options_.max_weight)};
}

Problem::Problem(const Game& game, const OptimizeOptions& options, const Control& control)
    : Problem(game, options, {}, control) {
  is_a_reply_ = false;
  Players& players = options_.simulation.players;
  if (!players.opponents) players.opponents = game_.rules().die;
  if (!is_race() && has_captures()) players = {};
  if (!is_race()) return;
  // The joint chain follows such a turn lap by lap, until a rare face ends it.
  constexpr double kFloorForLaps = 1e-3;
  if (has_captures() && turns_can_go_round(game_)) weight_floor_ = kFloorForLaps;
  const std::uint64_t cap = options_.simulation.max_rolls;
  const BySeat<Lengths> rivals(Lineup(game_, players, control), [&](const Game& rival, std::size_t number) {
    return number == 0 ? Lengths{}
                       : turns_to_finish(rival, {cap, kRaceTolerance}, control, rival_name(number));
  });
  prizes_ = prizes_against(rivals.seats(), players.seat - 1, cap, control);
}

Problem Problem::apart() const {
  Problem other = *this;
  other.options_.simulation.players.capture = Capture::kNone;
  other.options_.simulation.players.back = Players().back;
  return other;
}

double Problem::joint_edges() const {
  const Lineup lineup(game_, options_.simulation.players, control_);
  const JointSize size = joint_size(Match(lineup, Until::kFirst, UINT64_MAX), {});
  return size.share_with_cells * size.steps_a_round;
}

/// Two players get more, as they are promised an exact answer on any ordinary board.
bool Problem::has_a_small_chain() const {
  constexpr double kMostEdgesOfTwo = 4e6;
  constexpr double kMostEdges = 1e6;
  return joint_edges() <= (options_.simulation.players.count == 2 ? kMostEdgesOfTwo : kMostEdges);
}

bool Problem::allows(Support support) const {
  return (least_weight() == 0 || support == every_face()) && holds_a_die(box(support, 0), most_divergence());
}

Box Problem::box(Support support, double floor) const {
  Box box{Weights(faces()), Weights(faces())};
  for (std::size_t face = 0; face < faces(); ++face) {
    if (!has_face(support, face)) continue;
    box.low[face] = std::max(floor, least_weight());
    box.high[face] = most_weight();
  }
  return box;
}

std::uint64_t Problem::horizon() const {
  return is_race() && !has_captures() ? std::min(options_.simulation.max_rolls, kLongestHorizon)
                                      : kLongestHorizon;
}

Game Problem::game_with(Support support) const {
  check_in();
  return with_die(game_, Die::loaded(box(support, 0).high), control_);
}

Weights Problem::evened(Weights die) const {
  const std::vector<int>& shown = game_.rules().faces;
  std::map<int, double> by_roll;
  for (std::size_t face = 0; face < shown.size(); ++face) by_roll[shown[face]] += die[face];
  for (std::size_t face = 0; face < shown.size(); ++face)
    die[face] = by_roll[shown[face]] / static_cast<double>(std::ranges::count(shown, shown[face]));
  return die;
}

void Problem::keep_even_dice(Box& box) const {
  const std::vector<int>& shown = game_.rules().faces;
  for (std::size_t face = 0; face < shown.size(); ++face) {
    for (std::size_t twin = 0; twin < shown.size(); ++twin) {
      if (shown[twin] != shown[face]) continue;
      box.low[face] = std::max(box.low[face], box.low[twin]);
      box.high[face] = std::min(box.high[face], box.high[twin]);
    }
  }
}

double Problem::bytes_a_climb() const {
  constexpr double kBytesAJointEdge = 40;
  const auto states = static_cast<std::size_t>(game_.finish());
  const auto turns = static_cast<double>(std::min(prizes_.turns_listed(), horizon()));
  return bytes_of(game_) + (2 * chain_bytes(states_of(game_).squares, states * game_.outcomes().size())) +
         (turns * sizeof(double) * states_of(game_).squares) +
         (has_captures() ? kBytesAJointEdge * joint_edges() : 0);
}

double Problem::exact_value(const Weights& weights) const {
  check_in();
  const Game game = with_die(game_, Die::loaded(weights), control_);
  if (!is_race()) return solve(game, {.sd = false}, control_).rolls.mean;
  if (has_captures()) {
    const Lineup lineup(game, options_.simulation.players, control_);
    const std::uint64_t cap = options_.simulation.max_rolls;
    const JointOptions wins_alone{.max_rounds = cap, .rounds = RoundsWanted::kNothing};
    return solve_joint_race(Match(lineup, Until::kAll, cap), wins_alone, control_).win[lineup.own_seat()];
  }
  return prizes_.won_by(turns_to_finish(game, {prizes_.last_turn(), kRaceTolerance}, control_, "race"));
}

double Problem::score_of(double value) const {
  if (std::isnan(value)) return kWorstScore;
  return is_race() ? std::log(value) : -std::log(value);
}

double Problem::value_of(double score) const { return std::exp(is_race() ? score : -score); }

}  // namespace chutes
