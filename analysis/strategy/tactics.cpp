#include "analysis/strategy/tactics.h"

#include <algorithm>
#include <numeric>

namespace chutes {
namespace {

std::vector<Die> dice_in(const Rules& rules, const Rules& of_a_roll) {
  if (rules.bag.empty()) return {rules.die};
  std::vector<Die> dice;
  for (const std::vector<int>& faces : rules.bag) {
    std::vector<double> weights;
    weights.reserve(of_a_roll.faces.size());
    for (const int face : of_a_roll.faces)
      weights.push_back(static_cast<double>(std::ranges::count(faces, face)));
    dice.push_back(Die::loaded(weights));
  }
  return dice;
}

struct RatedPick {
  Pick pick;
  Worth worth;
  std::pair<Square, int> greed;  ///< where it leaves the piece, and the roll
};

/// Sorts by insertion, as `beats` has a tolerance and so is no strict order.
void put_the_best_first(std::vector<RatedPick>& picks, Leeway tolerance) {
  std::ranges::stable_sort(picks, std::greater{}, &RatedPick::greed);
  for (std::size_t next = 1; next < picks.size(); ++next) {
    for (std::size_t at = next; at > 0 && picks[at].worth.beats(picks[at - 1].worth, tolerance); --at)
      std::swap(picks[at], picks[at - 1]);
  }
}

}  // namespace

bool Worth::beats(const Worth& other, Leeway tolerance) const {
  if (is_sure != other.is_sure) return is_sure;
  if (std::abs(chance - other.chance) > tolerance.chance * std::max(chance, other.chance))
    return chance > other.chance;
  return turns < other.turns * (1 - tolerance.turns);
}

void Tactics::append(Tactic tactic) {
  const auto [entry, is_new] = known_.try_emplace(std::move(tactic), static_cast<int>(distinct_.size()));
  if (is_new) distinct_.push_back(entry->first);
  numbers_.push_back(entry->second);
}

Dilemma::Dilemma(std::shared_ptr<const OpenStates> open, Rules rules, const Control& control)
    : open_(std::move(open)),
      rules_(std::move(rules)),
      dice_(dice_in(rules_, open_->rules)),
      dice_by_mean_(dice_.size()) {
  const Outcomes& outcomes = open_->dice;
  for (const Die& die : dice_) {
    rolls_.push_back(outcomes.possible(die, outcomes.dice()));
    chances_.push_back(outcomes.chances(die.chances(), outcomes.dice(), control));
  }
  std::iota(dice_by_mean_.begin(), dice_by_mean_.end(), 0);
  const auto sum_of = [&](int die) {
    return std::reduce(rules_.bag[die].begin(), rules_.bag[die].end(), std::int64_t{0});
  };
  std::ranges::stable_sort(dice_by_mean_, [&](int first, int second) {
    return sum_of(first) * std::ssize(rules_.bag[second]) > sum_of(second) * std::ssize(rules_.bag[first]);
  });
}

Tactic Dilemma::best_with_die(State state, int die, const WorthOf& worth_of, Leeway tolerance) const {
  std::vector<RatedPick> rolls;
  std::vector<RatedPick> options;
  for (const Outcome roll : rolls_[die]) {
    options.clear();
    for (int option = 0, count = open_->options(state, roll); option < count; ++option) {
      const Step next = step(state, {roll, option});
      options.push_back(
          {{roll, option}, worth_of(next), {open_->height_of(next.to), open_->dice.roll(roll)}});
    }
    if (options.size() > 1) put_the_best_first(options, tolerance);
    rolls.push_back(options.front());
  }
  if (dice_to_pick_from() > 1) put_the_best_first(rolls, tolerance);
  Tactic tactic{die, std::vector<Pick>(rolls.size())};
  std::ranges::transform(rolls, tactic.picks.begin(), &RatedPick::pick);
  return tactic;
}

Tactic Dilemma::best_tactic(State state, const WorthOf& worth_of, Leeway tolerance) const {
  Tactic best = best_with_die(state, dice_by_mean_[0], worth_of, tolerance);
  for (const int die : std::span(dice_by_mean_).subspan(1)) {
    Tactic other = best_with_die(state, die, worth_of, tolerance);
    if (worth(state, other, worth_of).beats(worth(state, best, worth_of), tolerance)) best = std::move(other);
  }
  return best;
}

Tactic Dilemma::greedy_tactic(State state) const {
  return best_with_die(state, dice_by_mean_[0], [](const Step& /*step*/) { return Worth{}; }, {});
}

Tactic Dilemma::random_tactic(State state) const {
  Tactic tactic{Tactic::kAnyDie};
  for (int outcome = 0; outcome < open_->dice.count(); ++outcome) {
    const Outcome roll{outcome};
    if (std::ranges::none_of(rolls_,
                             [&](const auto& rolls) { return std::ranges::binary_search(rolls, roll); }))
      continue;
    for (int option = 0; option < open_->options(state, roll); ++option)
      tactic.picks.push_back({roll, option});
  }
  return tactic;
}

Tactics Dilemma::tactics(const std::function<Tactic(State)>& tactic_in, const Control& control) const {
  constexpr double kBytesAPick = 3 * sizeof(Pick);
  Tactics all;
  Pacer pacer(control, "states", open_->finish);
  for (State state = 0; state < open_->finish; ++state) {
    pacer.count<Tactic>(1 + (dice_.size() * open_->dice.count() / 16), state);
    all.append(tactic_in(state));
    require_memory(control, kBytesAPick * static_cast<double>(all.distinct().size() * open_->dice.count()),
                   "this strategy");
  }
  return all;
}

Worth Dilemma::worth(State state, const Tactic& tactic, const WorthOf& worth_of) const {
  Worth sum{.is_sure = true};
  for (std::size_t at = 0; const double chance : chances(tactic)) {
    const Worth next = worth_of(step(state, tactic.picks[at++]));
    sum = {sum.is_sure && next.is_sure, sum.chance + (chance * next.chance),
           sum.turns + (chance * next.turns)};
  }
  return sum;
}

}  // namespace chutes
