#include "game/match.h"

#include <algorithm>

#include "base/bytes.h"
#include "game/states.h"

namespace chutes {
namespace {

std::size_t finishers_for(Until until, int seats) {
  if (until == Until::kAll) return seats;
  return until == Until::kLast ? std::max(seats - 1, 1) : 1;
}

Standing standing_in(const Game& game, State state) {
  if (state == game.finish()) return Standing::kFinished;
  return game.stuck(state) ? Standing::kStuck : Standing::kPlaying;
}

}  // namespace

Stride stride_of(const Game& game, const Advance& made) {
  const State to = game.states().number_of(made.piece);
  return {to, made.piece.square, static_cast<std::int16_t>(made.turns), made.moved, standing_in(game, to)};
}

Match::Match(const Lineup& lineup, Until until, std::uint64_t max_rolls)
    : lineup_(&lineup), finishers_wanted_(finishers_for(until, lineup.seats())), max_rolls_(max_rolls) {
  std::vector<std::optional<Place>> starts(lineup.seats());
  for (int seat = 0; seat < lineup.seats(); ++seat) starts[seat] = {lineup.game(seat).start()};
  seat_players(starts);
}

Match::Match(const Lineup& lineup, const std::vector<std::optional<Place>>& places)
    : lineup_(&lineup), finishers_wanted_(lineup.seats()) {
  seat_players(places);
}

Match::Match(const Lineup& lineup, RaceSoFar race, std::uint64_t max_rolls)
    : lineup_(&lineup),
      finishers_wanted_(lineup.seats()),
      max_rolls_(max_rolls),
      ranking_(std::move(race.ranking)),
      playing_(lineup.seats() - static_cast<int>(ranking_.size())),
      round_(race.rounds + 1),
      captures_(race.captures) {
  for (int seat = 0; const State state : race.states) {
    const Game& game = lineup.game(seat++);
    players_.push_back({state, game.square_of(state), standing_in(game, state), race.rounds, race.rounds});
  }
  if (!ranking_.empty()) players_[ranking_.front()].turns = race.winners_turns;
  find_next_to_roll();
}

void Match::seat_players(const std::vector<std::optional<Place>>& places) {
  for (int seat = 0; const std::optional<Place>& place : places) {
    const Game& game = lineup_->game(seat++);
    Player& player = players_.emplace_back(Player{.standing = Standing::kStuck});
    if (!place) continue;
    player = {place->state, game.square_of(place->state), standing_in(game, place->state), 0,
              static_cast<std::uint64_t>(place->turns_to_miss)};
    playing_ += player.standing == Standing::kPlaying ? 1 : 0;
  }
  find_next_to_roll();
}

std::vector<int> Match::seats_that_are(Standing wanted) const {
  std::vector<int> seats;
  for (int seat = 0; seat < lineup_->seats(); ++seat) {
    if (standing(seat) == wanted) seats.push_back(seat);
  }
  return seats;
}

Move Match::play(int roll) {
  const int seat = seat_;
  const Advance made = advance(lineup_->game(seat), state(seat), roll);
  Move move{seat, round_, roll, position(seat), made.landed, made.piece.square, made.event};
  take(stride_of(lineup_->game(seat), made), &move.captured);
  move.rolls_again = made.turns == 0 && standing(seat) == Standing::kPlaying;
  move.turns_to_miss = std::max(made.turns - 1, 0);
  return move;
}

void Match::take(const Stride& stride, std::vector<int>* captured) {
  if (stride.captures && lineup_->captures()) capture_rivals_on(stride.square, captured);
  Player& player = players_[seat_];
  player = {stride.to, stride.square, stride.standing, player.rolls + 1, player.turns + stride.turns};
  if (player.standing == Standing::kFinished) {
    note_leader(seat_);
    ranking_.push_back(seat_);
  }
  if (player.standing == Standing::kPlaying && player.rolls == max_rolls_) player.standing = Standing::kCut;
  if (player.standing != Standing::kPlaying) --playing_;
  find_next_to_roll();
}

void Match::capture_rivals_on(Square square, std::vector<int>* captured) {
  for (int seat = 0; seat < std::ssize(players_); ++seat) {
    Player& rival = players_[seat];
    if (rival.square != square || seat == seat_) continue;
    const Game& game = lineup_->game(seat);
    const bool has_left = rival.standing == Standing::kFinished || rival.standing == Standing::kStuck;
    if (has_left || !is_exposed(game, square)) continue;
    rival.state = game.start();
    rival.square = game.rules().start;
    rival.turns = std::min(rival.turns, turns_so_far(seat));
    captures_ += ranking_.empty() ? 1 : 0;
    if (captured != nullptr) captured->push_back(seat + 1);
  }
}

/// From the seat in hand, which keeps the dice if its turn goes on, and past any that miss this round.
void Match::find_next_to_roll() {
  if (playing_ == 0) {
    is_cut_short_ |= std::ranges::find(players_, Standing::kCut, &Player::standing) != players_.end();
    return;
  }
  while (true) {
    if (turns(seat_) < round_) {
      if (standing(seat_) == Standing::kPlaying) return;
      is_cut_short_ |= standing(seat_) == Standing::kCut;
    }
    if (++seat_ == std::ssize(players_)) end_round();
  }
}

void Match::end_round() {
  seat_ = 0;
  ++round_;
  if (!ranking_.empty()) return;
  int alone_ahead = kNobody;
  Square highest = -1;
  for (int seat = 0; seat < std::ssize(players_); ++seat) {
    if (standing(seat) == Standing::kStuck || position(seat) < highest) continue;
    alone_ahead = position(seat) > highest ? seat : kNobody;
    highest = position(seat);
  }
  if (alone_ahead != kNobody) note_leader(alone_ahead);
}

void Match::note_leader(int seat) {
  if (ranking_.empty() && leader_ != kNobody && leader_ != seat) ++lead_changes_;
  leader_ = seat;
}

bool Match::stands_as(const Match& other) const {
  for (int seat = 0; seat < lineup_->seats(); ++seat) {
    if (place_or_none(seat) != other.place_or_none(seat)) return false;
  }
  return seat_ == other.seat_;
}

std::string Match::key() const {
  std::string bytes = pack(static_cast<std::uint8_t>(seat_));
  for (int seat = 0; seat < lineup_->seats(); ++seat) {
    const Place place = place_or_none(seat);
    bytes += pack(place.state, static_cast<std::uint16_t>(place.turns_to_miss));
  }
  return bytes;
}

}  // namespace chutes
