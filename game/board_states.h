// A board's states: the pieces that `advance` leads to, from any square and by any roll in the dice's range.
#pragma once

#include "game/states.h"

namespace chutes {

/// A piece is *resting* if it remembers nothing but its square. Resting pieces are numbered in the order of
/// their squares, each followed by the other pieces that were first found from it. The finish comes last.
class BoardStates final : public OpenStates {
 public:
  /// Throws Error if the rules are out of range or do not fit the board.
  BoardStates(Board board, Rules given, const Control& control);

  [[nodiscard]] Step step(State state, Outcome outcome) const override { return step_by(state, outcome, 0); }
  /// Option 1 declines a ladder.
  [[nodiscard]] Step step_by(State state, Outcome outcome, int option) const override;
  [[nodiscard]] int options(State state, Outcome outcome) const override;
  [[nodiscard]] Square height_of(State state) const override;
  [[nodiscard]] std::string label_of(State state) const override;
  [[nodiscard]] Square square_of(State state) const override { return piece_in(state).square; }
  [[nodiscard]] State state_at(Square square) const override { return number_of({square}); }
  [[nodiscard]] std::shared_ptr<const States> under(Rules other, const Control& control) const override {
    return std::make_shared<const BoardStates>(board_, std::move(other), control);
  }
  [[nodiscard]] std::shared_ptr<const States> on(Board board, const Control& control) const override {
    return std::make_shared<const BoardStates>(std::move(board), rules, control);
  }
  [[nodiscard]] const BoardStates* on_board() const override { return this; }
  [[nodiscard]] Advance account_of(State state, Outcome outcome) const override {
    return account_by(piece_in(state), outcome, 0);
  }
  [[nodiscard]] bool is_within_a_turn(State state) const override {
    return !pieces_.empty() && depths_[state].is_within_a_turn;
  }

  [[nodiscard]] const Board& board() const { return board_; }
  /// Where a piece that a roll aims at `target` comes to rest after any jump, or kStays. Targets that give
  /// kStays lie above all others.
  [[nodiscard]] Square destination(Square target) const { return landing_[target]; }
  [[nodiscard, gnu::always_inline]] Advance account_by(const Piece& piece, Outcome outcome,
                                                       int option) const {
    return advance({&board_, six_, landing_.data(), option == 0}, rules, piece, dice.roll(outcome));
  }

  [[nodiscard]] State number_of(const Piece& piece) const {
    if (piece.square == goal_) return finish;
    if (!is_resting(piece)) return find(piece);
    return stride_ > 0 ? piece.square * stride_ : resting_[piece.square];
  }
  /// A number that no piece has gives the goal.
  [[nodiscard]] Piece piece_in(State state) const {
    if (state == finish) return {goal_};
    return stride_ > 0 && state % stride_ == 0 ? Piece{state / stride_} : pieces_[state];
  }

 private:
  struct Depth {
    std::uint8_t rolls = 0;  ///< since a resting piece, when it was found
    bool is_within_a_turn = false;
  };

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

  void find_pieces(const Control& control);
  void add(const Piece& piece, Depth depth);
  void add_all_found_from(const Piece& first);

  Board board_;
  std::vector<Square> landing_;
  std::optional<int> six_;
  Square goal_;
  /// If above 0, resting pieces are this far apart, which spares a large board two cache misses a step.
  int stride_ = 1;
  // These are empty if every piece is resting, as a state is then its square.
  std::vector<Piece> pieces_;
  std::vector<Depth> depths_;
  std::vector<State> resting_;  ///< by square
  std::vector<State> buckets_;  ///< a hash table of the others; a map would take several times the memory
  std::vector<State> next_in_bucket_;
};

/// These throw Error if there is no board.
inline const BoardStates& board_of(const States& states) {
  if (states.on_board() == nullptr) throw States::no_board();
  return *states.on_board();
}
inline const BoardStates& on_board(const Game& game) { return board_of(states_of(game)); }

}  // namespace chutes
