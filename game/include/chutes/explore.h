// Finds the table of a game that is given as a function. chutes/own_game.h is the easy way to use it.
#pragma once

#include "chutes/game.h"

namespace chutes {

/// A game's own states, numbered from 0 as they are met. Those that it has at first are its starts.
class StateSpace {
 public:
  static constexpr State kFinish = -1;

  struct Successor {
    State to = kFinish;
    std::int64_t turns = 1;
  };

  StateSpace() = default;
  StateSpace(const StateSpace&) = delete;
  StateSpace& operator=(const StateSpace&) = delete;
  virtual ~StateSpace() = default;

  [[nodiscard]] virtual State size() const = 0;
  /// Appends where the roll leads, or each option if the player decides.
  virtual void step(State from, int roll, std::vector<Successor>& options) = 0;
  [[nodiscard]] virtual std::string label(State state) const = 0;
};

struct Explored {
  StepTable table;
  std::vector<State> numbers;  ///< in the table, of the space's states
};

/// Takes each step once, for every roll that the faces can make, whatever their weights. Throws Error past
/// 4,000,000 states or the limit on memory, and passes on whatever the space throws.
Explored explore(StateSpace& space, const Rules& rules, const Control& control = {});

}  // namespace chutes
