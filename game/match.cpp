#include "game/match.h"

#include <algorithm>

#include "game/states.h"

namespace chutes {

Match::Match(const Lineup& lineup, Until until, std::uint64_t max_rolls)
    : lineup_(&lineup), until_(until), max_rolls_(max_rolls) {
  for (int seat = 0; seat < lineup.seats(); ++seat) players_.push_back({lineup.game(seat).start()});
  pass_to_next_player();
}

bool Match::decided() const {
  const int seats = lineup_->seats();
  const int finishers = until_ == Until::kAll ? seats : std::max(1, until_ == Until::kLast ? seats - 1 : 1);
  return std::ssize(ranking_) >= finishers;
}

Standing Match::standing(int seat) const {
  const Game& game = lineup_->game(seat);
  if (players_[seat].state == game.finish()) return Standing::kFinished;
  if (game.stuck(players_[seat].state)) return Standing::kStuck;
  return players_[seat].rolls < max_rolls_ ? Standing::kPlaying : Standing::kCut;
}

std::vector<int> Match::seats_that_are(Standing wanted) const {
  std::vector<int> seats;
  for (int seat = 0; seat < lineup_->seats(); ++seat) {
    if (standing(seat) == wanted) seats.push_back(seat);
  }
  return seats;
}

/// The earliest seat among those that have had the fewest turns, which passes over any that miss one.
void Match::pass_to_next_player() {
  const std::vector<int> playing = seats_that_are(Standing::kPlaying);
  if (!playing.empty()) seat_ = std::ranges::min(playing, {}, [&](int seat) { return turns(seat); });
}

Move Match::play(int roll) {
  const Game& game = lineup_->game(seat_);
  Player& player = players_[seat_];
  const Advance made = advance(game, player.state, roll);
  Move move{seat_, player.turns + 1, roll, position(seat_), made.landed, made.piece.square, made.event};
  player = {game.states().number_of(made.piece), player.rolls + 1, player.turns + made.turns};
  if (player.state == game.finish()) ranking_.push_back(seat_);
  move.rolls_again = made.turns == 0 && standing(seat_) == Standing::kPlaying;
  if (!move.rolls_again) pass_to_next_player();
  return move;
}

}  // namespace chutes
