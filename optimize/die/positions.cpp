#include "optimize/die/positions.h"

#include <algorithm>
#include <deque>
#include <numeric>
#include <unordered_map>

#include "game/match.h"
#include "game/states.h"

namespace chutes {
namespace {

/// The sum of the pieces' squares, where one that has left is past them all.
int progress_of(const Match& match) {
  const Square past_all = states_of(match.lineup().own()).squares + 1;
  int sum = 0;
  for (int seat = 0; seat < match.lineup().seats(); ++seat)
    sum += match.standing(seat) == Standing::kPlaying ? match.position(seat) : past_all;
  return sum;
}

/// The node of a match that needs no position of its own.
std::optional<int> settled_node(const Match& match) {
  const int own = match.lineup().own_seat();
  if (match.standing(own) == Standing::kFinished) return Positions::kWon;
  if (match.decided() || match.standing(own) == Standing::kStuck) return Positions::kLost;
  const bool begins_a_turn_alone =
      match.playing() == 1 && !states_of(match.lineup().own()).is_within_a_turn(match.state(own));
  return begins_a_turn_alone ? std::optional(Positions::alone_in(match.state(own))) : std::nullopt;
}

}  // namespace

Positions::Positions(const Lineup& lineup, const Control& control) : first_(alone_in(lineup.own().finish())) {
  std::unordered_map<std::string, int> node_by_key;
  std::deque<Match> unexplored;
  std::vector<int> progress;
  const auto node_of = [&](const Match& match) {
    if (const std::optional<int> node = settled_node(match)) return *node;
    const auto [known, is_new] = node_by_key.try_emplace(match.key(), first_ + progress.size());
    if (is_new) {
      unexplored.push_back(match);
      progress.push_back(progress_of(match));
    }
    return known->second;
  };
  Match after(lineup, Until::kFirst, UINT64_MAX);
  start_ = node_of(after);
  Pacer pacer(control, "positions", 1);
  for (; !unexplored.empty(); unexplored.pop_front()) {
    const int seat = unexplored.front().seat();
    const std::span<const Outcome> outcomes = lineup.game(seat).outcomes();
    pacer.count<std::string>(outcomes.size(), 0);
    rolls_.push_back({static_cast<std::uint32_t>(next_.size()), static_cast<std::uint16_t>(outcomes.size()),
                      static_cast<std::uint16_t>(lineup.game_number(seat))});
    for (const Outcome outcome : outcomes) {
      after = unexplored.front();
      after.take(outcome);
      next_.push_back(node_of(after));
    }
  }
  put_in_order(progress);
}

/// Of equals, the one that was found later comes first, as the other probably leads to it.
void Positions::put_in_order(const std::vector<int>& progress) {
  std::vector<int> order(progress.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater{}, [&](int found) { return std::pair(progress[found], found); });
  std::vector<int> renamed(nodes());
  std::iota(renamed.begin(), renamed.end(), 0);
  for (int node = first_; const int found : order) renamed[first_ + found] = node++;
  std::vector<Roll> rolls;
  std::vector<int> targets;
  rolls.reserve(rolls_.size());
  targets.reserve(next_.size());
  for (const int found : order) {
    rolls.emplace_back(rolls_[found]).first = static_cast<std::uint32_t>(targets.size());
    for (const int node : next(first_ + found)) targets.push_back(renamed[node]);
  }
  rolls_ = std::move(rolls);
  next_ = std::move(targets);
  start_ = renamed[start_];
}

std::vector<double> chances_in_order(const Game& game, const std::vector<double>& by_outcome) {
  std::vector<double> chances(game.outcomes().size());
  std::ranges::transform(game.outcomes(), chances.begin(),
                         [&](Outcome outcome) { return by_outcome[outcome]; });
  return chances;
}

}  // namespace chutes
