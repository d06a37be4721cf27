// A board under a set of rules, compiled to the states of one piece. It holds no random generator.
//
// A roll moves the piece forward; past the last square `Overshoot` decides. Landing on the start of a
// jump takes it. A piece that then stands on the last square has finished. A turn is one roll unless
// `Sixes` says otherwise. A piece is stuck once no sequence of possible rolls can finish.
#pragma once

#include <cstdint>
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

/// A square or, under Sixes::kCancel, the square where the turn began and the sixes thrown since.
using State = std::int32_t;

struct Step {
  State to = 0;
  bool ends_turn = true;  ///< the roll that finishes ends its turn too
};

class Game {
 public:
  /// In place of a square: the roll counts but the piece does not move.
  static constexpr Square kStays = -1;

  /// Throws Error if the rules are out of range or do not fit the board.
  explicit Game(Board board, Rules rules = {}, const Control& control = {});

  /// Without a chute that LastChute::kIgnore drops.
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
  [[nodiscard]] int six() const { return six_; }

  /// States are numbered from 0 to `finish()`, in the order of their squares.
  [[nodiscard]] State finish() const { return state_at(board_.squares()); }
  [[nodiscard]] State start() const { return state_at(rules_.start); }
  /// The state of a turn that began on `square`. `sixes` counts only under Sixes::kCancel.
  [[nodiscard]] State state_at(Square square, int sixes = 0) const {
    return cancels() ? (square * kSixesToCancel) + sixes : square;
  }
  /// The sixes of this turn that `state` remembers.
  [[nodiscard]] int sixes_in(State state) const { return cancels() ? state % kSixesToCancel : 0; }
  /// Where the piece stands.
  [[nodiscard]] Square square_of(State state) const {
    if (!cancels()) return state;
    Square square = state / kSixesToCancel;
    for (int sixes = sixes_in(state); sixes > 0 && square != board_.squares(); --sixes) {
      square = move(square, six_);
    }
    return square;
  }

  /// Where a piece aimed at `square + roll` comes to rest after any jump, or kStays. Targets that give
  /// kStays lie above all others.
  [[nodiscard]] Square destination(Square target) const { return landing_[target]; }

  /// One roll, from dice to dice x faces, in a state other than `finish()`.
  [[nodiscard]] Step step(State state, int roll) const {
    const Square to = move(square_of(state), roll);
    const bool rolls_again = roll == six_ && to != board_.squares();
    if (!cancels()) return {to, !rolls_again};
    if (roll == six_ && sixes_in(state) == kSixesToCancel - 1) return {state - sixes_in(state), true};
    return rolls_again ? Step{state + 1, false} : Step{state_at(to), true};
  }

  /// Calls `visit(roll, step(state, roll))` for each of `rolls()`, and is quicker than that loop.
  template <class Visit>
  void for_each_step(State state, Visit visit) const {
    if (six_ != 0) {
      for (const int roll : rolls_) visit(roll, step(state, roll));
      return;
    }
    for (const Square* const ahead = &landing_[state]; const int roll : rolls_) {
      visit(roll, Step{ahead[roll] == kStays ? state : ahead[roll]});
    }
  }

  [[nodiscard]] bool stuck(State state) const { return can_finish_[state] == 0; }
  /// Whether a piece can get here from the start, and not be stuck before it does.
  [[nodiscard]] bool reachable(State state) const { return reachable_[state] != 0; }

 private:
  static constexpr int kSixesToCancel = 3;

  [[nodiscard]] bool cancels() const { return rules_.sixes == Sixes::kCancel; }
  [[nodiscard]] Square move(Square square, int roll) const {
    const Square to = landing_[square + roll];
    return to == kStays ? square : to;
  }
  void mark_states_that_can_finish(const Control& control);
  void explore_from_start(const Control& control);

  Board board_;
  Rules rules_;
  int six_ = 0;
  Status status_ = Status::kUnsolvable;
  std::vector<int> rolls_;
  std::vector<Square> landing_;
  std::vector<std::uint8_t> can_finish_;
  std::vector<std::uint8_t> reachable_;
  std::vector<int> shortest_;
  std::vector<Square> traps_;
};

}  // namespace chutes
