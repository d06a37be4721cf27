// A game as the states of one piece, and the step that each outcome of a throw takes from each. It comes from
// a board under some rules, which docs/rules.md states, or from a table. It holds no random generator.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "chutes/board.h"
#include "chutes/control.h"
#include "chutes/rules.h"

namespace chutes {

/// Decided on the graph of possible steps, never by a tolerance.
enum class Status : std::uint8_t {
  kUnsolvable,  ///< stuck at the start
  kPossible,    ///< can finish, and can get stuck
  kCertain
};

/// A piece's square, and whatever else the rules remember of it.
using State = std::int32_t;

/// One way for a throw to fall, numbered from 0: one die's face, or a sum of several dice, the least first.
/// It has a chance, and is no distance.
enum Outcome : std::int32_t {};

struct Step {
  State to = 0;
  std::int16_t turns =
      1;              ///< that the roll spends: 0 if the player rolls again, and at least 1 if it finishes
  bool moved = true;  ///< to rest on its square, where it can meet a rival; not if it stays or is put back
};

/// A game with no board. Its finish is the state after the last that has steps.
struct StepTable {
  int outcomes = 0;
  std::vector<Step> steps = {};  ///< for each state in turn, one for each outcome
  /// By state, the finish too. If there are none, each state is the square of its own number.
  std::vector<Square> squares = {};
  /// By state, for people. A table with these and no squares has no captures and no leader.
  std::vector<std::string> labels = {};
  /// For `with_strategy`, by the place of a step: what the player may do instead.
  std::multimap<std::size_t, Step> alternatives = {};
};

struct States;

class Game {
 public:
  /// Throws Error if the rules are out of range or do not fit the board. A game with choices comes from
  /// `with_strategy`, in chutes/strategy.h.
  explicit Game(Board board, Rules rules = {}, const Control& control = {});
  /// The rules give just the start and the dice. Throws Error unless those and the table fit together.
  explicit Game(StepTable table, Rules rules = {}, const Control& control = {});
  /// The same board or table under other rules.
  [[nodiscard]] Game with_rules(Rules rules, const Control& control = {}) const;

  /// With the special squares of the rules, and without a jump that LastChute::kIgnore drops. Throws Error
  /// if the game has none.
  [[nodiscard]] const Board& board() const;
  [[nodiscard]] const Rules& rules() const;
  [[nodiscard]] Status status() const { return status_; }
  /// One of the shortest lists of rolls that finish, as the dice show them; empty if there is none.
  [[nodiscard]] const std::vector<int>& shortest() const { return shortest_; }
  /// The squares on which a piece can become stuck, rising.
  [[nodiscard]] const std::vector<Square>& traps() const { return traps_; }

  /// Those that are possible, rising.
  [[nodiscard]] std::span<const Outcome> outcomes() const { return outcomes_; }
  /// By outcome, possible or not.
  [[nodiscard]] std::vector<double> chances() const;
  /// Whether every outcome, possible or not, spends one turn from every state.
  [[nodiscard]] bool turns_are_rolls() const;

  /// States are numbered from 0 to `finish()`.
  [[nodiscard]] State finish() const { return finish_; }
  [[nodiscard]] State start() const { return start_; }
  /// Of a piece that is put on `square` and remembers nothing; in a table, the first state there.
  [[nodiscard]] State state_at(Square square) const;
  [[nodiscard]] Square square_of(State state) const {
    return landings_ != nullptr ? state : square_in_general(state);
  }

  /// "17", "17 after 1 six", or as a table has it.
  [[nodiscard]] std::string label_of(State state) const;

  /// From a state other than `finish()`.
  [[nodiscard]] Step step(State state, Outcome outcome) const {
    return landings_ != nullptr ? step_to(state, landings_[state + outcome])
                                : step_in_general(state, outcome);
  }

  /// Calls `visit(outcome, step(state, outcome))` for each of `outcomes()`, and is quicker than that loop.
  template <class Visit>
  void for_each_step(State state, Visit visit) const {
    if (landings_ == nullptr) {
      for (const Outcome outcome : outcomes_) visit(outcome, step_in_general(state, outcome));
      return;
    }
    for (const Square* const ahead = landings_ + state; const Outcome outcome : outcomes_)
      visit(outcome, step_to(state, ahead[outcome]));
  }

  /// Whether no sequence of possible outcomes can finish.
  [[nodiscard]] bool stuck(State state) const { return can_finish_[state] == 0; }
  /// Whether a piece can get here from the start, and not be stuck before it does.
  [[nodiscard]] bool reachable(State state) const { return reachable_[state] != 0; }

 private:
  friend const States& states_of(const Game& game);
  friend Game game_of(std::shared_ptr<const States> states, const Control& control);

  Game(std::shared_ptr<const States> states, const Control& control);
  static Step step_to(State from, Square landing) { return {landing < 0 ? from : landing, 1, landing >= 0}; }
  [[nodiscard]] Square square_in_general(State state) const;
  [[nodiscard]] Step step_in_general(State state, Outcome outcome) const;
  void mark_states_that_can_finish(const Control& control);
  void explore_from_start(const Control& control);

  std::shared_ptr<const States> states_;
  const Square* landings_;  ///< null unless a short cut gives each step
  State start_;
  State finish_;
  std::vector<Outcome> outcomes_;
  Status status_ = Status::kUnsolvable;
  std::vector<std::uint8_t> can_finish_;
  std::vector<std::uint8_t> reachable_;
  std::vector<int> shortest_;
  std::vector<Square> traps_;
};

}  // namespace chutes
