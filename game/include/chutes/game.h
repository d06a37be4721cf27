// A board under a set of rules, compiled to the states of one piece. It holds no random generator.
//
// A roll moves the piece forward; past the last square `Overshoot` decides. Landing on the start of a
// jump takes it. A piece that then stands on the goal has finished. A turn is one roll unless `Sixes`
// or a special square says otherwise. A piece is stuck once no sequence of possible rolls can finish.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "chutes/board.h"
#include "chutes/control.h"
#include "chutes/rules.h"

namespace chutes {

/// Decided on the graph of possible rolls, never by a tolerance.
enum class Status : std::uint8_t {
  kUnsolvable,  ///< stuck at the start
  kPossible,    ///< can finish, and can get stuck
  kCertain
};

/// A piece's square, and whatever else the rules remember of it.
using State = std::int32_t;

struct Step {
  State to = 0;
  bool ends_turn = true;   ///< the roll that finishes ends its turn too
  std::int16_t turns = 1;  ///< that the roll spends: 0 unless it ends the turn
  bool moved = true;  ///< to rest on its square, where it can meet a rival; not if it stays or is put back
};

// The library's own.
class States;
struct Course;

class Game {
 public:
  /// In place of a square: the roll counts but the piece does not move.
  static constexpr Square kStays = -1;

  /// Throws Error if the rules are out of range or do not fit the board.
  explicit Game(Board board, Rules rules = {}, const Control& control = {});

  /// With the special squares of the rules, and without a jump that LastChute::kIgnore drops.
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Status status() const { return status_; }
  /// One of the shortest lists of rolls that finish; empty if there is none.
  [[nodiscard]] const std::vector<int>& shortest() const { return shortest_; }
  /// The squares on which a piece can become stuck, rising.
  [[nodiscard]] const std::vector<Square>& traps() const { return traps_; }

  /// The rolls that the dice can show, rising.
  [[nodiscard]] std::span<const int> rolls() const { return rolls_; }
  /// The roll that counts as a six, or 0 under Sixes::kNone.
  [[nodiscard]] int six() const;

  /// Whether every roll in the dice's range, from every state, spends one turn.
  [[nodiscard]] bool turns_are_rolls() const;

  /// States are numbered from 0 to `finish()`, in the order of their squares.
  [[nodiscard]] State finish() const { return finish_; }
  [[nodiscard]] State start() const { return start_; }
  /// The state of a turn that began on `square`. `sixes` counts only under Sixes::kCancel.
  [[nodiscard]] State state_at(Square square, int sixes = 0) const;
  /// The sixes in a row that `state` remembers.
  [[nodiscard]] int sixes_in(State state) const;
  /// Where the piece stands.
  [[nodiscard]] Square square_of(State state) const { return is_plain_ ? state : square_by_rule(state); }

  /// Where a piece that a roll aims at `target` comes to rest after any jump, or kStays. Targets that give
  /// kStays lie above all others.
  [[nodiscard]] Square destination(Square target) const { return landing_[target]; }

  /// One roll, from dice to dice x faces, in a state other than `finish()`.
  [[nodiscard]] Step step(State state, int roll) const {
    if (!is_plain_) return step_by_rule(state, roll);
    const Square to = landing_[state + roll];
    return {.to = to == kStays ? state : to, .moved = to != kStays};
  }

  /// Calls `visit(roll, step(state, roll))` for each of `rolls()`, and is quicker than that loop.
  template <class Visit>
  void for_each_step(State state, Visit visit) const {
    if (!is_plain_) {
      for (const int roll : rolls_) visit(roll, step_by_rule(state, roll));
      return;
    }
    for (const Square* const ahead = &landing_[state]; const int roll : rolls_) {
      visit(roll, Step{.to = ahead[roll] == kStays ? state : ahead[roll], .moved = ahead[roll] != kStays});
    }
  }

  [[nodiscard]] bool stuck(State state) const { return can_finish_[state] == 0; }
  /// Whether a piece can get here from the start, and not be stuck before it does.
  [[nodiscard]] bool reachable(State state) const { return reachable_[state] != 0; }

  /// For the library's own use.
  [[nodiscard]] const States& states() const { return *states_; }
  [[nodiscard]] Course course() const;

 private:
  [[nodiscard]] Square square_by_rule(State state) const;
  [[nodiscard]] Step step_by_rule(State state, int roll) const;
  void mark_states_that_can_finish(const Control& control);
  void explore_from_start(const Control& control);

  Board board_;
  Rules rules_;
  std::shared_ptr<const States> states_;
  bool is_plain_ = false;  ///< so that the landing table alone gives each step
  State start_ = 0;
  State finish_ = 0;
  Status status_ = Status::kUnsolvable;
  std::vector<int> rolls_;
  std::vector<Square> landing_;
  std::vector<std::uint8_t> can_finish_;
  std::vector<std::uint8_t> reachable_;
  std::vector<int> shortest_;
  std::vector<Square> traps_;
};

}  // namespace chutes
