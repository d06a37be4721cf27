#include "optimize/proof/box_bound.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chutes {
namespace {

/// Picks, one die after another, the weights in a box that give the highest mean worth.
class Chooser {
 public:
  Chooser(const Box& box, int dice, int states)
      : box_(&box),
        faces_(box.low.size()),
        dice_(dice),
        spare_(1 - std::accumulate(box.low.begin(), box.low.end(), 0.0)),
        worth_((dice * (faces_ - 1)) + 1),
        orders_(states * faces_) {
    for (std::size_t at = 0; at < orders_.size(); ++at) orders_[at] = static_cast<std::uint8_t>(at % faces_);
  }

  /// For a state whose rolls lead to `values[next[roll]]`.
  double best(int state, const int* next, const std::vector<double>& values) {
    for (std::size_t roll = 0; roll < worth_.size(); ++roll) worth_[roll] = values[next[roll]];
    std::uint8_t* const order = &orders_[state * faces_];
    for (int thrown = dice_ - 1; thrown >= 0; --thrown) {
      for (std::size_t sum = 0; sum <= thrown * (faces_ - 1); ++sum)
        worth_[sum] = best_die(&worth_[sum], order);
    }
    return worth_[0];
  }

 private:
  /// Gives the spare weight to the best faces first. A state's order seldom changes between passes, so an
  /// insertion sort of the last one is quick.
  double best_die(const double* worth, std::uint8_t* order) const {
    for (std::size_t sorted = 1; sorted < faces_; ++sorted) {
      for (std::size_t at = sorted; at > 0 && worth[order[at]] > worth[order[at - 1]]; --at) {
        std::swap(order[at], order[at - 1]);
      }
    }
    double spare = spare_;
    double mean = 0;
    for (std::size_t at = 0; at < faces_; ++at) {
      const std::size_t face = order[at];
      const double extra = std::min(spare, box_->high[face] - box_->low[face]);
      mean += (box_->low[face] + extra) * worth[face];
      spare -= extra;
    }
    return mean;
  }

  const Box* box_;
  std::size_t faces_;
  int dice_;
  double spare_;
  std::vector<double> worth_;
  std::vector<std::uint8_t> orders_;
};

}  // namespace

BoxBound::BoxBound(const Problem& problem) : problem_(&problem), rolls_(problem.game().rolls().size()) {
  const Game& game = problem.game();
  std::vector<State> states;
  for (State state = 0; state < game.finish(); ++state) {
    if (game.reachable(state) && !game.stuck(state)) states.push_back(state);
  }
  states_ = static_cast<int>(states.size());
  require_memory(problem.control(), static_cast<double>(sizeof(int) * rolls_) * states_, "the proof");
  std::vector<int> number(game.finish() + 1, states_ + 1);
  for (int at = 0; at < states_; ++at) number[states[at]] = at;
  number[game.finish()] = states_;
  start_ = number[game.start()];
  for (const State state : states) {
    for (const int roll : game.rolls()) {
      const Step step = game.step(state, roll);
      next_.push_back(number[step.to] + (problem.is_race() ? step.turns * (states_ + 2) : 0));
      most_turns_ = std::max<int>(most_turns_, step.turns);
      turns_can_loop_ |= step.turns == 0 && number[step.to] <= number[state];
    }
  }
}

double BoxBound::most_wins(const Box& box, double target) const {
  const Problem& problem = *problem_;
  const double negligible = problem.options().tolerance * target / 100;
  std::uint64_t turns = 1;
  while (turns < problem.horizon() && problem.prize(turns + 1) - problem.walkover() > negligible) ++turns;

  // This turn's values, then each later turn's. Past the last turn followed, every piece wins all it could.
  const int layer = states_ + 2;
  std::vector<double> values(static_cast<std::size_t>(layer) * (most_turns_ + 1));
  for (int later = 1; later <= most_turns_; ++later) {
    std::fill_n(values.begin() + (std::ptrdiff_t{later} * layer), states_ + 1, problem.prize(turns + 1));
  }
  Chooser chooser(box, problem.game().rules().dice, states_);
  // Passes come down from above, so each one is a bound.
  const int most_passes = turns_can_loop_ ? 50 : 1;
  for (; turns > 0; --turns) {
    values[layer + states_] = problem.prize(turns);
    std::fill_n(values.begin(), states_, problem.prize(turns));
    double change = 1;
    for (int pass = 0; pass < most_passes && change > negligible; ++pass) {
      change = 0;
      for (int state = states_ - 1; state >= 0; --state) {
        const double value = chooser.best(state, &next_[state * rolls_], values);
        change = std::max(change, values[state] - value);
        values[state] = value;
      }
    }
    std::copy_backward(values.begin(), values.end() - layer, values.end());
  }
  return values[start_];
}

double BoxBound::fewest_rolls(const Box& box, double target) const {
  // Values are minus the rolls left. They fall from zero, so each pass is a bound. Being stuck costs
  // infinitely many; any finite stand-in keeps the bound true, and a modest one keeps rounding small.
  constexpr int kMostPasses = 2000;
  const double negligible = problem_->options().tolerance / 100;
  std::vector<double> values(states_ + 2);
  values[states_ + 1] = -100 * std::min(target, 1e100);
  Chooser chooser(box, problem_->game().rules().dice, states_);
  double change = 1;
  for (int pass = 0; pass < kMostPasses && change > negligible && -values[start_] < target; ++pass) {
    change = 0;
    for (int state = states_ - 1; state >= 0; --state) {
      const double value = chooser.best(state, &next_[state * rolls_], values) - 1;
      change = std::max(change, values[state] - value);
      values[state] = value;
    }
  }
  return -values[start_];
}

double BoxBound::score(const Box& box, double target) const {
  constexpr double kRoundingPad = 1e-9;
  const double value = problem_->value_of(target);
  const double bound = problem_->is_race() ? most_wins(box, value) : fewest_rolls(box, value);
  // No chance is above 1, and no game is shorter than one roll.
  return std::min(problem_->score_of(bound) + kRoundingPad, 0.0);
}

}  // namespace chutes
