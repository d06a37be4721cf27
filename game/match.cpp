#include "game/match.h"

#include <algorithm>
#include <utility>

#include "base/bytes.h"
#include "game/states.h"

namespace chutes {
namespace {

std::size_t finishers_for(Until until, int seats) {
  if (until == Until::kAll) return seats;
  return until == Until::kLast ? std::max(seats - 1, 1) : 1;
}

RaceSoFar at_the_start(const Lineup& lineup) {
  RaceSoFar race;
  for (int seat = 0; seat < lineup.seats(); ++seat)
    race.places.emplace_back(Place{lineup.game(seat).start()});
  return race;
}

Standing standing_in(const Game& game, State state) {
  if (state == game.finish()) return Standing::kFinished;
  return game.stuck(state) ? Standing::kStuck : Standing::kPlaying;
}

}  // namespace

Stride stride_of(const Game& game, State from, Outcome outcome) {
  const Step step = game.step(from, outcome);
  return {step, standing_in(game, step.to), game.square_of(step.to)};
}

Match::Match(const Lineup& lineup, Until until, std::uint64_t max_rolls)
    : Match(lineup, at_the_start(lineup), max_rolls) {
  finishers_wanted_ = finishers_for(until, lineup.seats());
}

Match::Match(const Lineup& lineup, RaceSoFar race, std::uint64_t max_rolls)
    : lineup_(&lineup),
      finishers_wanted_(lineup.seats()),
      max_rolls_(max_rolls),
      ranking_(std::move(race.ranking)),
      seat_(race.seat),
      round_(race.rounds + 1),
      leader_(race.leader),
      captures_(race.captures),
      lead_changes_(race.lead_changes) {
  players_.assign(lineup.seats(), {.standing = Standing::kStuck});
  for (int seat = 0; seat < lineup.seats(); ++seat) {
    const std::optional<Place>& place = race.places[seat];
    if (!place) continue;
    const Game& game = lineup.game(seat);
    players_[seat] = {*place, game.square_of(place->state), standing_in(game, place->state),
                      race.rolls.empty() ? race.rounds : race.rolls[seat],
                      race.rounds + (seat < seat_ ? 1 : 0) + place->turns_to_miss};
    playing_ += standing(seat) == Standing::kPlaying ? 1 : 0;
  }
  if (!ranking_.empty() && ranking_.front() != kNobody) players_[ranking_.front()].turns = race.winners_turns;
  find_next_to_roll();
}

std::vector<int> Match::seats_that_are(Standing wanted) const {
  std::vector<int> seats;
  for (int seat = 0; seat < lineup_->seats(); ++seat) {
    if (standing(seat) == wanted) seats.push_back(seat);
  }
  return seats;
}

PlayedRoll Match::play(Outcome outcome) {
  const int seat = seat_;
  const Game& game = lineup_->game(seat);
  const Advance made = states_of(game).account_of(state(seat), outcome);
  const Stride stride = stride_of(game, state(seat), outcome);
  PlayedRoll move{seat,           round_,      states_of(game).roll_of(state(seat), outcome),
                  position(seat), made.landed, made.piece.square,
                  made.event};
  take(stride, &move.captured);
  move.rolls_again = stride.turns == 0 && standing(seat) == Standing::kPlaying;
  move.turns_to_miss = place_after(stride).turns_to_miss;
  return move;
}

void Match::take(const Stride& stride, std::vector<int>* captured) {
  Player& player = players_[seat_];
  if (stride.moved && lineup_->captures()) {
    for (Player& rival : players_) {
      if (rival.square == stride.square && &rival != &player) [[unlikely]]
        bump(rival, captured);
    }
  }
  player = {place_after(stride), stride.square, stride.standing, player.rolls + 1,
            player.turns + stride.turns};
  if (player.standing != Standing::kPlaying || player.rolls == max_rolls_) [[unlikely]] {
    if (player.standing == Standing::kPlaying) player.standing = Standing::kCut;
    if (player.standing == Standing::kFinished) {
      note({seat_});
      ranking_.push_back(seat_);
    }
    if (--playing_ == 0) return find_next_to_roll();
  }
  if (stride.turns > 0) pass_the_dice();
  if (const Player& next = players_[seat_]; next.standing != Standing::kPlaying || sat_out(next.place))
    find_next_to_roll();
}

/// The seat in hand is moving onto the rival's square.
[[gnu::noinline]] void Match::bump(Player& rival, std::vector<int>* captured) {
  const auto seat = static_cast<int>(&rival - players_.data());
  const Game& game = lineup_->game(seat);
  const std::optional<Place> place = bumped(lineup_->players(), {position(seat_), rival.square}, game);
  if (!place || rival.standing == Standing::kFinished || rival.standing == Standing::kStuck) return;
  rival.turns = rival.turns + place->turns_to_miss - rival.place.turns_to_miss;
  rival.place = *place;
  rival.square = game.square_of(place->state);
  if (game.stuck(place->state) && std::exchange(rival.standing, Standing::kStuck) == Standing::kPlaying)
    --playing_;
  captures_ += ranking_.empty() ? 1 : 0;
  if (captured != nullptr) captured->push_back(seat + 1);
}

/// From the seat in hand, and past any that have left or sit this round out.
void Match::find_next_to_roll() {
  if (playing_ == 0) {
    is_cut_short_ |= std::ranges::find(players_, Standing::kCut, &Player::standing) != players_.end();
    return;
  }
  for (;; pass_the_dice()) {
    Player& player = players_[seat_];
    if (const std::optional<Place> later = sat_out(player.place)) {
      player.place = *later;
      continue;
    }
    if (player.standing == Standing::kPlaying) return;
    is_cut_short_ |= player.standing == Standing::kCut;
  }
}

void Match::pass_the_dice() {
  if (++seat_ < lineup_->seats()) return;
  seat_ = 0;
  ++round_;
  if (!ranking_.empty()) return;
  Lead lead;
  for (int seat = 0; const Player& player : players_)
    lead.see(seat++, player.standing == Standing::kStuck ? kOffTheTable : player.square);
  if (lead.seat != kNobody) note(lead);
}

void Match::note(Lead lead) {
  if (ranking_.empty() && lead.changes_from(leader_)) ++lead_changes_;
  leader_ = lead.seat;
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
