// Numbers the pieces that the rules can lead to. They are found by calling `advance` with every roll in the
// dice's range, so nothing here depends on a rule, or on the weights.
#pragma once

#include <vector>

#include "chutes/game.h"
#include "game/advance.h"
#include "game/rules_in_use.h"

namespace chutes {

/// The solvers follow a wait of up to so many missed turns one turn at a time, and set a longer one aside.
inline constexpr int kLongestShortWait = 16;

/// A piece is *resting* if it remembers nothing but its square. Resting pieces are numbered in the order of
/// their squares, each followed by the other pieces that were first found from it. The finish comes last.
class States {
 public:
  States(const Course& course, const Rules& rules, const Control& control);

  [[nodiscard]] bool keep_to(RuleSet handled) const { return rules_in_use_.within(handled); }
  [[nodiscard]] State finish() const { return finish_; }
  [[nodiscard]] State number_of(const Piece& piece) const {
    if (piece.square == goal_) return finish_;
    if (!is_resting(piece)) return find(piece);
    return stride_ > 0 ? piece.square * stride_ : resting_[piece.square];
  }
  /// The same, for a piece that a roll took from `state`. It was most often found just after it.
  [[nodiscard]] State number_after(State state, const Piece& piece) const {
    return !is_resting(piece) && state + 1 < std::ssize(pieces_) && pieces_[state + 1] == piece
               ? state + 1
               : number_of(piece);
  }
  /// A number that no piece has gives the goal.
  [[nodiscard]] Piece piece_in(State state) const {
    if (state == finish_) return {goal_};
    return stride_ > 0 && state % stride_ == 0 ? Piece{state / stride_} : pieces_[state];
  }

  /// Whether no turn begins in this state. From such states a piece gets to another kind within a few rolls.
  [[nodiscard]] bool is_within_a_turn(State state) const { return !pieces_.empty() && within_turn_[state]; }
  /// The most turns that one roll spends.
  [[nodiscard]] int most_turns() const { return most_turns_; }
  [[nodiscard]] bool turns_are_rolls() const { return fewest_turns_ == 1 && most_turns_ == 1; }

 private:
  class Search;
  static constexpr State kNone = -1;

  static bool is_resting(const Piece& piece) { return piece == Piece{piece.square}; }
  [[nodiscard]] std::size_t bucket_of(const Piece& piece) const {
    return static_cast<std::size_t>(piece.square + piece.before_sixes) & (buckets_.size() - 1);
  }
  [[nodiscard]] State find(const Piece& piece) const {
    State state = buckets_[bucket_of(piece)];
    while (state != kNone && pieces_[state] != piece) state = next_in_bucket_[state];
    return state;
  }

  RuleSet rules_in_use_;
  Square goal_;
  State finish_;
  int fewest_turns_ = 1;
  int most_turns_ = 1;
  /// If above 0, resting pieces are this far apart, which spares a large board two cache misses a step.
  int stride_ = 1;
  // These are empty if every piece is resting, as a state is then its square.
  std::vector<Piece> pieces_;
  std::vector<bool> within_turn_;
  std::vector<State> resting_;  ///< by square
  std::vector<State> buckets_;  ///< a hash table of the others; a map would take several times the memory
  std::vector<State> next_in_bucket_;
};

/// What a game holds once it is made.
double bytes_of(const Game& game);

/// Roughly, for estimates of memory that must come before any work.
int states_a_square(const Rules& rules);

/// `advance` for a state of the game.
Advance advance(const Game& game, State state, int roll);

}  // namespace chutes
