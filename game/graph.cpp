// What can happen to a piece, decided on the graph of possible steps. Edges are never stored.
#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "base/stage.h"
#include "game/states.h"

namespace chutes {
namespace {

constexpr int kStepsAReport = 1 << 17;

/// Tarjan's search for strong components, stopped at the first state known to finish. Every state still
/// open at that point can reach it; a component that closes before then is stuck.
class FinishSearch {
 public:
  FinishSearch(const Game& game, std::vector<std::uint8_t>& can_finish)
      : game_(&game), can_finish_(&can_finish), place_(can_finish.size(), kUnseen) {
    constexpr std::size_t kUsualDepth = 160;
    open_.reserve(kUsualDepth);
    path_.reserve(kUsualDepth);
  }

  [[nodiscard]] bool has_seen(State state) const { return place_[state] != kUnseen; }

  void settle(State root, Pacer& pacer) {
    enter(root);
    while (!path_.empty()) {
      pacer.count(1, game_->finish() - root);
      Frame& frame = path_.back();
      if (frame.outcomes_left == 0) {
        leave();
        continue;
      }
      const State to = game_->step(frame.state, game_->outcomes()[--frame.outcomes_left]).to;
      if ((*can_finish_)[to] != 0) {
        for (const State state : open_) (*can_finish_)[state] = 1;
        close_from(0);
        path_.clear();
      } else if (place_[to] == kUnseen) {
        enter(to);
      } else if (place_[to] != kClosed) {
        frame.lowest = std::min(frame.lowest, place_[to]);
      }
    }
  }

 private:
  static constexpr int kUnseen = -1;
  static constexpr int kClosed = -2;

  struct Frame {
    State state;
    int outcomes_left;
    int lowest;  ///< the earliest place in `open_` that it can reach
  };

  void enter(State state) {
    place_[state] = static_cast<int>(open_.size());
    open_.push_back(state);
    path_.push_back({state, static_cast<int>(game_->outcomes().size()), place_[state]});
  }

  void leave() {
    const Frame frame = path_.back();
    path_.pop_back();
    if (frame.lowest == place_[frame.state]) {
      close_from(frame.lowest);
    } else {
      path_.back().lowest = std::min(path_.back().lowest, frame.lowest);
    }
  }

  void close_from(int place) {
    for (; std::ssize(open_) > place; open_.pop_back()) place_[open_.back()] = kClosed;
  }

  const Game* game_;
  std::vector<std::uint8_t>* can_finish_;
  std::vector<int> place_;
  std::vector<State> open_;
  std::vector<Frame> path_;
};

/// Under plain rules a step depends only on its target, the state plus the outcome, so each target needs
/// following only once. With thousands of outcomes, this finds the fresh ones 64 at a time.
class FreshTargets {
 public:
  static constexpr std::size_t kBitsAWord = 64;

  explicit FreshTargets(const Game& game)
      : outcomes_((game.outcomes().back() / kBitsAWord) + 1),
        taken_((game.finish() / kBitsAWord) + outcomes_.size() + 2) {
    for (const Outcome outcome : game.outcomes())
      outcomes_[outcome / kBitsAWord] |= std::uint64_t{1} << (outcome % kBitsAWord);
  }

  /// Calls `visit(outcome)`, rising, for each outcome from `square` whose target no earlier call has had.
  template <class Visit>
  void take(Square square, Visit visit) {
    const std::size_t first_word = square / kBitsAWord;
    const unsigned shift = square % kBitsAWord;
    std::uint64_t carried = 0;
    for (std::size_t word = 0; word <= outcomes_.size(); ++word) {
      const std::uint64_t outcomes = word < outcomes_.size() ? outcomes_[word] : 0;
      std::uint64_t fresh = ((outcomes << shift) | carried) & ~taken_[first_word + word];
      carried = shift == 0 ? 0 : outcomes >> (kBitsAWord - shift);
      taken_[first_word + word] |= fresh;
      for (; fresh != 0; fresh &= fresh - 1)
        visit(static_cast<Outcome>((word * kBitsAWord) + std::countr_zero(fresh) - shift));
    }
  }

 private:
  std::vector<std::uint64_t> outcomes_;
  std::vector<std::uint64_t> taken_;
};

/// A state that the search from the start has met, and the place in its queue of the state before.
struct Arrival {
  State state = 0;
  int came_from = 0;
};

std::vector<int> rolls_to_finish(const Game& game, const std::vector<Arrival>& queue) {
  std::vector<int> rolls;
  rolls.reserve(16);
  for (Arrival at = *std::ranges::find(queue, game.finish(), &Arrival::state); at.state != game.start();
       at = queue[at.came_from]) {
    const auto leads_here = [&](Outcome outcome) {
      return game.step(queue[at.came_from].state, outcome).to == at.state;
    };
    rolls.push_back(states_of(game).roll_of(queue[at.came_from].state,
                                            *std::ranges::find_if(game.outcomes(), leads_here)));
  }
  std::ranges::reverse(rolls);
  return rolls;
}

}  // namespace

void Game::mark_states_that_can_finish(const Control& control) {
  can_finish_.assign(finish() + 1, 0);
  can_finish_[finish()] = 1;
  if (landings_ != nullptr && std::ranges::count(states_->landings, finish()) == 0) return;
  FinishSearch search(*this, can_finish_);
  Pacer pacer(control, "states", finish());
  for (State state = finish() - 1; state >= 0; --state) {
    pacer.count(outcomes_.size(), finish() - state);
    if (can_finish_[state] != 0 || search.has_seen(state)) continue;
    if (std::ranges::any_of(outcomes_,
                            [&](Outcome outcome) { return can_finish_[step(state, outcome).to] != 0; })) {
      can_finish_[state] = 1;
    } else {
      search.settle(state, pacer);
    }
  }
}

void Game::explore_from_start(const Control& control) {
  reachable_.assign(finish() + 1, 0);
  reachable_[start()] = 1;
  std::vector<Arrival> queue(finish() + 2, {start()});
  int queued = 1;
  const int states_a_report = 1 + (kStepsAReport / static_cast<int>(outcomes_.size()));
  std::optional<FreshTargets> targets;
  if (landings_ != nullptr && outcomes_.size() > FreshTargets::kBitsAWord) targets.emplace(*this);
  for (int next = 0; next < queued; ++next) {
    if (next % states_a_report == states_a_report - 1) report(control, "states", next, finish());
    const State state = queue[next].state;
    if (stuck(state)) traps_.push_back(square_of(state));
    if (stuck(state) || state == finish()) continue;
    // Every step is written and only a new one kept, since a branch here could not be predicted.
    const auto arrive = [&, arrivals = queue.data(), seen = reachable_.data()](Outcome /*outcome*/,
                                                                               Step made) {
      arrivals[queued] = {made.to, next};
      queued += 1 - std::exchange(seen[made.to], 1);
    };
    if (targets) {
      targets->take(state, [&](Outcome outcome) { arrive(outcome, step(state, outcome)); });
    } else {
      for_each_step(state, arrive);
    }
  }
  std::ranges::sort(traps_);
  traps_.erase(std::ranges::unique(traps_).begin(), traps_.end());
  if (stuck(start())) return;
  status_ = traps_.empty() ? Status::kCertain : Status::kPossible;
  shortest_ = rolls_to_finish(*this, queue);
}

}  // namespace chutes
