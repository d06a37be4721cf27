// Where a Game's states and steps come from: a board under its rules, or a table. No weight changes them.
#pragma once

#include "game/outcomes.h"
#include "game/rules_in_use.h"

namespace chutes {

/// The solvers follow a wait of up to so many missed turns one turn at a time, and set a longer one aside.
inline constexpr int kLongestShortWait = 16;

class BoardStates;

struct States {
  explicit States(Rules given) : rules(std::move(given)) {}
  States(const States&) = delete;
  virtual ~States() = default;

  /// These three are as in Game.
  [[nodiscard]] virtual Step step(State state, Outcome outcome) const = 0;
  [[nodiscard]] virtual Square square_of(State state) const = 0;
  [[nodiscard]] virtual State state_at(Square square) const = 0;
  [[nodiscard]] virtual std::shared_ptr<const States> under(Rules other, const Control& control) const = 0;
  [[nodiscard]] virtual const BoardStates& on_board() const { throw Error("this game has no board"); }
  /// If so, no turn begins in this state, and a piece gets to another kind within a few rolls.
  [[nodiscard]] virtual bool is_within_a_turn(State /*state*/) const { return false; }

  [[nodiscard]] bool keep_to(RuleSet handled) const { return in_use.within(handled); }
  void note_turns(int turns) {
    turns_are_rolls &= turns == 1;
    most_turns = std::max(most_turns, turns);
  }

  Rules rules;
  RuleSet in_use{Rule::kUnnamed};
  State start = 0;
  State finish = 0;
  Square squares = 0;  ///< the highest
  bool turns_are_rolls = true;
  int most_turns = 1;  ///< that one roll spends
  double waits = 0;    ///< the most turns that a piece can have to miss, summed over where it does
  double bytes = 0;    ///< that a game holds once it is made
  /// Empty but under kPlainRules. By state plus outcome: the square where the piece rests, or kStays.
  std::span<const Square> landings;
};

inline const States& states_of(const Game& game) { return *game.states_; }
inline double bytes_of(const Game& game) { return states_of(game).bytes; }

/// Roughly, for estimates of memory that must come before any work.
int states_a_square(const Rules& rules);

}  // namespace chutes
