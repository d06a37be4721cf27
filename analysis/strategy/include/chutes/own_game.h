// A game of your own: a function from a state and a roll to the next state. docs/own-games.md has examples.
#pragma once

#include <sstream>
#include <unordered_map>

#include "chutes/explore.h"
#include "chutes/strategy.h"

namespace chutes {

struct Finish {};
inline constexpr Finish kFinish;

/// Where a roll leads, and the turns that it spends: 0 to roll again, and 2 to miss one. A finish spends one
/// at least.
template <class Position>
struct Move {
  // NOLINTBEGIN(google-explicit-constructor)
  Move(Position next, int spent = 1) : to(std::move(next)), turns(spent) {}
  Move(Finish /*finish*/, int spent = 1) : turns(spent) {}
  // NOLINTEND(google-explicit-constructor)

  std::optional<Position> to;
  int turns;
};

/// The player picks one. Policy::kGreedy takes the first.
template <class Position>
using Choice = std::vector<Move<Position>>;

/// It is explored when it is made, and is then a Game like any other.
template <class Position, class Hash = std::hash<Position>>
class OwnGame : public Game {
 public:
  /// `step(position, roll)` returns a Move or a Choice. The piece starts on the first of `starts`, and the
  /// rest are for its rivals. The rules give the dice and the strategy. Positions are labelled by their
  /// `operator<<`, if any.
  template <class StepFunction>
  OwnGame(StepFunction step, const std::vector<Position>& starts, const Rules& rules = {},
          const Control& control = {})
      : OwnGame(Space<StepFunction>(std::move(step), starts), starts, rules, control) {}

  /// A race with a seat for each of the starts.
  [[nodiscard]] Players race() const {
    return {.count = static_cast<int>(starts_.size()), .starts = starts_};
  }
  /// Of a state other than `finish()`.
  [[nodiscard]] const Position& position(State state) const { return positions_.at(state); }

 private:
  template <class StepFunction>
  struct Space final : StateSpace {
    Space(StepFunction given, const std::vector<Position>& starts) : function(std::move(given)) {
      for (const Position& start : starts) number_of(start);
    }

    State number_of(const Position& position) {
      const auto [entry, is_new] = numbers.try_emplace(position, size());
      if (is_new) met.push_back(&entry->first);
      return entry->second;
    }
    void add(const Move<Position>& move, std::vector<Successor>& options) {
      options.push_back({move.to ? number_of(*move.to) : StateSpace::kFinish, move.turns});
    }

    [[nodiscard]] State size() const override { return static_cast<State>(met.size()); }
    void step(State from, int roll, std::vector<Successor>& options) override {
      const auto next = function(*met[from], roll);
      if constexpr (std::is_same_v<decltype(next), const Choice<Position>>) {
        for (const Move<Position>& move : next) add(move, options);
      } else {
        add(next, options);
      }
    }
    [[nodiscard]] std::string label(State state) const override {
      if constexpr (requires(std::ostream& out) { out << *met[state]; }) {
        return (std::ostringstream() << *met[state]).str();
      } else {
        return "number " + std::to_string(state);
      }
    }

    StepFunction function;
    std::unordered_map<Position, State, Hash> numbers;
    std::vector<const Position*> met;
  };

  template <class StepFunction>
  OwnGame(Space<StepFunction>&& space, const std::vector<Position>& starts, const Rules& rules,
          const Control& control)
      : OwnGame(explore(space, rules, control), space, starts, rules, control) {}

  template <class StepFunction>
  OwnGame(Explored explored, Space<StepFunction>& space, const std::vector<Position>& starts, Rules rules,
          const Control& control)
      : Game(with_strategy(std::move(explored.table), starting_on(explored.numbers[0], std::move(rules)),
                           control)) {
    for (const Position& start : starts) starts_.push_back(explored.numbers[space.number_of(start)]);
    std::vector<const Position*> by_state(space.met.size());
    for (std::size_t at = 0; at < by_state.size(); ++at) by_state[explored.numbers[at]] = space.met[at];
    for (const Position* position : by_state) positions_.push_back(*position);
  }

  static Rules starting_on(State state, Rules rules) {
    rules.start = state;
    return rules;
  }

  std::vector<Square> starts_;
  std::vector<Position> positions_;
};

}  // namespace chutes
