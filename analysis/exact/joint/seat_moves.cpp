#include "analysis/exact/joint/seat_moves.h"

#include "base/stage.h"

namespace chutes {
namespace {

/// Every row that a piece can get to, and whether a turn can begin there.
using FoundRows = std::map<Place, bool>;

/// For each game. They are searched together, since a move in one can put a rival anywhere in another.
std::vector<FoundRows> find_rows(const Lineup& lineup, const Control& control) {
  std::vector<FoundRows> found(lineup.games());
  std::vector<std::pair<std::size_t, Place>> open;
  const auto reach = [&](std::size_t game, std::optional<Place> place, bool begins_turn) {
    if (!place) return;
    const auto [entry, is_new] = found[game].try_emplace(*place, false);
    entry->second |= begins_turn;
    if (is_new && !lineup.numbered_game(game).stuck(place->state)) open.emplace_back(game, *place);
  };
  for (std::size_t game = 0; game < found.size(); ++game)
    reach(game, Place{lineup.numbered_game(game).start()}, true);
  Pacer pacer(control, "states", lineup.own().finish());
  while (!open.empty()) {
    const auto [number, from] = open.back();
    open.pop_back();
    const Game& game = lineup.numbered_game(number);
    pacer.count(game.outcomes().size(), std::min<std::size_t>(found[0].size(), game.finish()));
    reach(number, sat_out(from), true);
    if (sat_out(from)) continue;
    for (const Outcome outcome : game.outcomes()) {
      const Stride stride = stride_of(game, from.state, outcome);
      if (stride.standing == Standing::kPlaying) reach(number, place_after(stride), stride.turns > 0);
      const Passage passage{game.square_of(from.state), stride.square};
      for (std::size_t rival = 0; stride.moved && rival < found.size(); ++rival)
        reach(rival, bumped(lineup.players(), passage, lineup.numbered_game(rival)), true);
    }
  }
  return found;
}

void number_rows(const Game& game, const FoundRows& found, bool sets_waits_aside, SeatMoves& moves) {
  const auto add_rows = [&](bool between_turns, bool asleep) {
    for (const auto& [place, begins_turns] : found) {
      if (begins_turns != between_turns || (sets_waits_aside && sat_out(place)) != asleep) continue;
      moves.row_by_place[place] = static_cast<int>(moves.rows.size());
      moves.rows.push_back(place);
      moves.squares.push_back(game.stuck(place.state) ? kOffTheTable : game.square_of(place.state));
    }
    return static_cast<int>(moves.rows.size());
  };
  moves.awake = add_rows(true, false);
  moves.places = add_rows(true, true);
  add_rows(false, false);
  for (int place = 0; place < moves.places; ++place) {
    moves.arrivals.push_back({moves.squares[place]});
    moves.places_on[moves.squares[place]].push_back(place);
  }
}

class MoveLister {
 public:
  MoveLister(const Lineup& lineup, std::vector<SeatMoves>& all, std::size_t number)
      : lineup_(&lineup),
        game_(&lineup.numbered_game(number)),
        all_(&all),
        moves_(&all[number]),
        bump_(all.size(), SeatMoves::kSafe) {
    moves_->game = number;
    moves_->bumps = {bump_};
    bump_numbers_[bump_] = 0;
  }

  void list(const Control& control) {
    const std::vector<double> chances = game_->chances();
    moves_->free_steps.resize(moves_->rows.size());
    moves_->stay.assign(moves_->rows.size(), 1);
    Pacer pacer(control, "states", moves_->rows.size());
    for (int row = 0; row < std::ssize(moves_->rows); ++row) {
      pacer.count(game_->outcomes().size(), row);
      if (moves_->squares[row] == kOffTheTable) {
        exit_from(kOffTheTable, Standing::kStuck).unmoved.push_back({row, 0, 1});
      } else if (const std::optional<Place> later = sat_out(moves_->rows[row])) {
        moves_->arrivals[moves_->row_of(*later)].unmoved.push_back({row, 0, 1});
      } else {
        list_rolls(row, chances);
      }
    }
    if (!has_free_steps_) return;
    for (const auto& [place, row] : moves_->row_by_place) moves_->rolling_order.push_back(row);
  }

 private:
  void list_rolls(int row, const std::vector<double>& chances) {
    const State from = moves_->rows[row].state;
    double changes = 0;
    for (const Outcome outcome : game_->outcomes()) {
      const Stride stride = stride_of(*game_, from, outcome);
      const bool goes_on = stride.turns == 0 && stride.standing == Standing::kPlaying;
      has_free_steps_ |= goes_on;
      if (goes_on && stride.to == from && !stride.moved) continue;
      changes += chances[outcome];
      const int bump = stride.moved ? number_of_bump({moves_->squares[row], stride.square}) : 0;
      if (goes_on) {
        moves_->free_steps[row].push_back({moves_->row_of({stride.to}), bump, chances[outcome]});
      } else {
        add_arrival(stride, {row, bump, chances[outcome]});
      }
    }
    moves_->stay[row] = changes > 0 ? 1 / changes : 0;
  }

  /// Rolls that come from one row and end alike share a link.
  void add_arrival(const Stride& stride, SeatMoves::Link link) {
    SeatMoves::Arrival& arrival = stride.standing == Standing::kPlaying
                                      ? moves_->arrivals[moves_->row_of(place_after(stride))]
                                      : exit_from(stride.square, stride.standing);
    std::vector<SeatMoves::Link>& links = stride.moved ? arrival.moved : arrival.unmoved;
    if (links.empty() || links.back().row != link.row) links.push_back({link.row, link.bump});
    links.back().chance += link.chance;
    arrival.bumps_differ |= links.front().bump != link.bump;
    arrival.is_rolled_to = true;
  }

  SeatMoves::Arrival& exit_from(Square square, Standing standing) {
    const auto [entry, is_new] = exits_.try_emplace({square, standing}, moves_->arrivals.size());
    if (is_new) moves_->arrivals.push_back({square, standing});
    return moves_->arrivals[entry->second];
  }

  int number_of_bump(Passage passage) {
    for (std::size_t rival = 0; rival < bump_.size(); ++rival) {
      const std::optional<Place> place = bumped(lineup_->players(), passage, lineup_->numbered_game(rival));
      bump_[rival] = place ? (*all_)[rival].row_of(*place) : SeatMoves::kSafe;
    }
    const auto [entry, is_new] = bump_numbers_.try_emplace(bump_, moves_->bumps.size());
    if (is_new) moves_->bumps.push_back(bump_);
    return entry->second;
  }

  const Lineup* lineup_;
  const Game* game_;
  const std::vector<SeatMoves>* all_;
  SeatMoves* moves_;
  SeatMoves::Bump bump_;
  std::map<SeatMoves::Bump, int> bump_numbers_;
  std::map<std::pair<Square, Standing>, std::size_t> exits_;
  bool has_free_steps_ = false;
};

}  // namespace

std::vector<SeatMoves> list_moves(const Lineup& lineup, bool sets_waits_aside, const Control& control) {
  const std::vector<FoundRows> found = find_rows(lineup, control);
  std::vector<SeatMoves> moves(found.size());
  for (std::size_t game = 0; game < found.size(); ++game)
    number_rows(lineup.numbered_game(game), found[game], sets_waits_aside, moves[game]);
  for (std::size_t game = 0; game < found.size(); ++game) MoveLister(lineup, moves, game).list(control);
  return moves;
}

}  // namespace chutes
