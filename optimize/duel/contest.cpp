#include "optimize/duel/contest.h"

#include <algorithm>

#include "analysis/exact/exact_race.h"
#include "base/stage.h"
#include "optimize/duel/matrix_game.h"

namespace chutes {
namespace {

constexpr double kWorthOfADraw = 0.5;
constexpr std::size_t kLeastTurnsFollowed = 100;

double never_finishes(const Lengths& turns) { return turns.stuck + turns.playing; }

double first_seats_score(const Lengths& first, const Lengths& second, const Control& control) {
  const Race race = first_to_finish(std::array{&first, &second}, control).race;
  return race.win[0] + (kWorthOfADraw * (race.no_winner + race.unresolved));
}

void add_share(double share, const Lengths& turns, Lengths& mixture) {
  mixture.pmf.resize(std::max(mixture.pmf.size(), turns.pmf.size()));
  for (std::size_t turn = 0; turn < turns.pmf.size(); ++turn) mixture.pmf[turn] += share * turns.pmf[turn];
  mixture.stuck += share * turns.stuck;
  mixture.playing += share * turns.playing;
}

}  // namespace

Contest::Contest(const Lineup& lineup, OptimizeOptions search, const Control& control)
    : lineup_(&lineup), search_(std::move(search)), control_(silenced(control)) {
  for (const int seat : {0, 1}) add(seat, Die::fair(lineup.own().rules().die.faces()).chances());
}

std::size_t Contest::number_of(int seat, const Weights& die) const {
  return std::ranges::find(dice_[seat], die) - dice_[seat].begin();
}

void Contest::add(int seat, const Weights& die) {
  if (number_of(seat, die) < dice_[seat].size()) return;
  const Game game = with_die(lineup_->game(seat), Die::loaded(die), control_);
  const Lengths& turns = turns_[seat].emplace_back(
      turns_to_finish(game, {search_.simulation.max_rolls, kRaceTolerance}, control_, "race"));
  control_.memory_in_use += static_cast<double>(sizeof(double) * turns.pmf.capacity());
  dice_[seat].push_back(die);
  if (seat == 0) scores_.emplace_back();
  for (std::size_t other = 0; other < turns_[1 - seat].size(); ++other) {
    report_if_due(control_,
                  {"dice", static_cast<double>(other), static_cast<double>(turns_[1 - seat].size())});
    if (seat == 0) scores_.back().push_back(first_seats_score(turns, turns_[1][other], control_));
    if (seat == 1) scores_[other].push_back(first_seats_score(turns_[0][other], turns, control_));
  }
}

bool Contest::has_a_slow_die() const {
  constexpr std::size_t kManyTimes = 20;
  return std::ranges::any_of(turns_, [](const std::deque<Lengths>& of_seat) {
    const auto is_slow = [&](const Lengths& turns) {
      return turns.pmf.size() > kManyTimes * of_seat.front().pmf.size();
    };
    return std::ranges::any_of(of_seat, is_slow);
  });
}

Strategies Contest::equilibrium() const {
  const std::array<std::vector<double>, 2> chances = solve_matrix_game(scores_);
  Strategies strategies;
  for (const int seat : {0, 1}) {
    for (std::size_t die = 0; die < dice_[seat].size(); ++die) {
      if (chances[seat][die] > 0) strategies[seat].push_back({chances[seat][die], dice_[seat][die]});
    }
    std::ranges::stable_sort(strategies[seat], std::greater{}, &PickedDie::chance);
  }
  return strategies;
}

double Contest::score(int seat, const Strategies& strategies) const {
  double of_first = 0;
  for (const PickedDie& first : strategies[0]) {
    for (const PickedDie& second : strategies[1])
      of_first +=
          first.chance * second.chance * scores_[number_of(0, first.weights)][number_of(1, second.weights)];
  }
  return seat == 0 ? of_first : 1 - of_first;
}

/// A mixture of dice is one rival, whose turns are mixed likewise.
ReplyProblem Contest::reply_problem(int seat, const Strategies& strategies, Tail tail) const {
  Lengths rival;
  for (const PickedDie& die : strategies[1 - seat])
    add_share(die.chance, turns_[1 - seat][number_of(1 - seat, die.weights)], rival);
  const std::array<const Lengths*, 2> seats{&rival, &rival};
  const double floor = kWorthOfADraw * never_finishes(rival);
  Prizes prizes = prizes_against(seats, seat, search_.simulation.max_rolls, control_);
  prizes.lower_by(floor);
  // The fair die's list runs until 1e-14 of its games are left, so a quarter of it leaves about 3e-4.
  if (tail == Tail::kLevelled)
    prizes.level_after(std::max(turns_[1 - seat].front().pmf.size() / 4, kLeastTurnsFollowed));
  return {Problem(lineup_->game(seat), search_, std::move(prizes), control_), floor};
}

}  // namespace chutes
