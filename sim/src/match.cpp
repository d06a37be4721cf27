#include "match.h"

#include <algorithm>

namespace chutes {

Match::Match(const Lineup& lineup, Until until, std::uint64_t max_rolls)
    : lineup_(&lineup),
      until_(until),
      max_rolls_(max_rolls),
      pieces_(lineup.seats(), {lineup.own().start()}) {
  if (standing(seat_) != Standing::kPlaying) pass_to_next_player();
}

bool Match::decided() const {
  const int seats = lineup_->seats();
  const int finishers = until_ == Until::kAll ? seats : std::max(1, until_ == Until::kLast ? seats - 1 : 1);
  return std::ssize(ranking_) >= finishers;
}

Standing Match::standing(int seat) const {
  const Game& game = lineup_->game(seat);
  if (pieces_[seat].state == game.finish()) return Standing::kFinished;
  if (game.stuck(pieces_[seat].state)) return Standing::kStuck;
  return pieces_[seat].rolls < max_rolls_ ? Standing::kPlaying : Standing::kCut;
}

std::vector<int> Match::seats_that_are(Standing wanted) const {
  std::vector<int> seats;
  for (int seat = 0; seat < lineup_->seats(); ++seat) {
    if (standing(seat) == wanted) seats.push_back(seat);
  }
  return seats;
}

void Match::pass_to_next_player() {
  for (int tried = 0; tried < lineup_->seats(); ++tried) {
    seat_ = (seat_ + 1) % lineup_->seats();
    if (standing(seat_) == Standing::kPlaying) return;
  }
}

Move Match::play(int roll) {
  const Game& game = lineup_->game(seat_);
  Piece& piece = pieces_[seat_];
  const Step step = game.step(piece.state, roll);
  Move move{.seat = seat_, .turn = piece.turns + 1, .roll = roll, .from = position(seat_)};
  const Square landed = landing_square(game.board(), game.rules(), move.from + roll);
  move.cancelled = roll == game.six() && step.ends_turn && step.to != game.finish();
  move.moved = !move.cancelled && landed != Game::kStays;
  move.landed = move.moved ? landed : move.from;
  move.to = game.square_of(step.to);

  piece = {step.to, piece.rolls + 1, piece.turns + (step.ends_turn ? 1 : 0)};
  if (step.to == game.finish()) ranking_.push_back(seat_);
  move.rolls_again = !step.ends_turn && standing(seat_) == Standing::kPlaying;
  if (!move.rolls_again) pass_to_next_player();
  return move;
}

}  // namespace chutes
