// Where a Game's states and steps come from: a board under its rules, a table, or a strategy for either.
#pragma once

#include <utility>

#include "game/outcomes.h"
#include "game/rule_checks.h"
#include "game/rules_in_use.h"

namespace chutes {

/// The solvers follow a wait of up to so many missed turns one turn at a time, and set a longer one aside.
inline constexpr int kLongestShortWait = 16;

class BoardStates;

/// What holds of some states however they are played.
struct Dimensions {
  void note_turns(int turns) {
    turns_are_rolls &= turns == 1;
    most_turns = std::max(most_turns, turns);
  }

  State start = 0;
  State finish = 0;
  Square squares = 0;       ///< the highest
  bool has_squares = true;  ///< and not just numbers in their place
  bool turns_are_rolls = true;
  int most_turns = 1;  ///< that one roll spends
  double waits = 0;    ///< the most turns that a piece can have to miss, summed over where it does
  double bytes = 0;    ///< that a game holds once it is made
};

struct States : Dimensions {
  /// Throws Error if the rules are out of range.
  explicit States(Rules given) : rules(checked(std::move(given))), dice(rules) {}
  States(const States&) = delete;
  virtual ~States() = default;

  /// These are as in Game.
  [[nodiscard]] virtual Step step(State state, Outcome outcome) const = 0;
  [[nodiscard]] virtual Square square_of(State state) const = 0;
  [[nodiscard]] virtual State state_at(Square square) const = 0;
  [[nodiscard]] virtual std::string label_of(State state) const = 0;
  [[nodiscard]] virtual std::shared_ptr<const States> under(Rules other, const Control& control) const = 0;

  /// What the piece moves by.
  [[nodiscard]] virtual int roll_of(State /*state*/, Outcome outcome) const { return dice.roll(outcome); }
  /// If so, no turn begins in this state, and a piece gets to another kind within a few rolls.
  [[nodiscard]] virtual bool is_within_a_turn(State /*state*/) const { return false; }

  /// Null if there is no board, and then the next two throw Error.
  [[nodiscard]] virtual const BoardStates* on_board() const { return nullptr; }
  /// All that happens in a step.
  [[nodiscard]] virtual Advance account_of(State /*state*/, Outcome /*outcome*/) const { throw no_board(); }
  /// The same rules on another board.
  [[nodiscard]] virtual std::shared_ptr<const States> on(Board /*board*/, const Control& /*control*/) const {
    throw no_board();
  }
  static Error no_board() { return Error("this game has no board"); }

  [[nodiscard]] bool keep_to(RuleSet handled) const { return in_use.within(handled); }

  Rules rules;
  Dice dice;  ///< whose outcomes `step` takes
  RuleSet in_use{Rule::kUnnamed};
  /// Empty but under kPlainRules. By state plus outcome: the square where the piece rests, or kStays.
  std::span<const Square> landings;

 private:
  static Rules checked(Rules given) {
    check_rules(given);
    return given;
  }
};

/// Before any strategy, so that a roll may leave several options. No weight changes them, and `under` and
/// `on` give the same kind.
struct OpenStates : States {
  using States::States;

  [[nodiscard]] virtual int options(State state, Outcome outcome) const = 0;
  /// Option 0 is `step`.
  [[nodiscard]] virtual Step step_by(State state, Outcome outcome, int option) const = 0;
  /// Greedy play goes where this is highest.
  [[nodiscard]] virtual Square height_of(State /*state*/) const { return 0; }

  bool leaves_options = false;
};

/// Throws Error if the states leave anything to a strategy.
std::shared_ptr<const States> without_choices(std::shared_ptr<const OpenStates> open);
Game game_of(std::shared_ptr<const States> states, const Control& control);

inline const States& states_of(const Game& game) { return *game.states_; }
inline const Dice& dice_of(const Game& game) { return states_of(game).dice; }
inline const Die& die_of(const Game& game) { return *dice_of(game).die; }
inline double bytes_of(const Game& game) { return states_of(game).bytes; }
inline bool has_a_board(const Game& game) { return states_of(game).on_board() != nullptr; }
inline bool follows_a_strategy(const Game& game) {
  return dynamic_cast<const OpenStates*>(&states_of(game)) == nullptr;
}
/// Under the same rules, strategy and all.
inline Game with_board(const Game& game, Board board, const Control& control) {
  return game_of(states_of(game).on(std::move(board), control), control);
}

/// Roughly, for estimates of memory that must come before any work.
int states_a_square(const Rules& rules);

}  // namespace chutes
