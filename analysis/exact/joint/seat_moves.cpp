#include "analysis/exact/joint/seat_moves.h"

#include "game/roll_chances.h"
#include "game/states.h"

namespace chutes {
namespace {

Place place_after(const Stride& stride) { return {stride.to, std::max(stride.turns - 1, 0)}; }

/// Every row that the piece can get to, and whether a turn can begin there.
std::map<Place, bool> find_rows(const Game& game, const Control& control) {
  std::map<Place, bool> begins_turns{{{game.start()}, true}};
  std::vector<Place> open{{game.start()}};
  const auto reach = [&](Place place, bool ends_turn) {
    const auto [entry, is_new] = begins_turns.try_emplace(place, false);
    entry->second |= ends_turn;
    if (is_new) open.push_back(place);
  };
  Pacer pacer(control, "states", game.finish());
  while (!open.empty()) {
    pacer.count(game.rolls().size(), std::min<std::size_t>(begins_turns.size(), game.finish()));
    const Place from = open.back();
    open.pop_back();
    if (from.turns_to_miss > 0) {
      reach({from.state, from.turns_to_miss - 1}, true);
      continue;
    }
    for (const int roll : game.rolls()) {
      const Stride stride = stride_of(game, advance(game, from.state, roll));
      if (stride.standing == Standing::kPlaying) reach(place_after(stride), stride.turns > 0);
    }
  }
  return begins_turns;
}

/// Rolls that come from one row and end alike share an entry.
void add_source(std::vector<SeatMoves::Source>& sources, int row, double chance) {
  if (sources.empty() || sources.back().row != row) sources.push_back({row});
  sources.back().chance += chance;
}

class MoveLister {
 public:
  MoveLister(const Game& game, SeatMoves& moves)
      : game_(&game), moves_(&moves), of_roll_(roll_chances(game.rules().die.chances(), game.rules().dice)) {}

  void list_from(int row) {
    const Place from = moves_->rows[row];
    if (from.turns_to_miss > 0) {
      add_source(moves_->arrivals[moves_->row_of({from.state, from.turns_to_miss - 1})].harmless, row, 1);
      return;
    }
    double changes = 0;
    for (const int roll : game_->rolls()) {
      const Stride stride = stride_of(*game_, advance(*game_, from.state, roll));
      const bool goes_on = stride.turns == 0 && stride.standing == Standing::kPlaying;
      has_free_steps_ |= goes_on;
      if (goes_on && stride.to == from.state && !stride.captures) continue;
      changes += of_roll_[roll];
      if (goes_on) {
        moves_->free_steps[row].push_back({moves_->row_of({stride.to}), of_roll_[roll], stride.captures});
      } else {
        SeatMoves::Arrival& arrival = arrival_of(stride);
        add_source(stride.captures ? arrival.capturing : arrival.harmless, row, of_roll_[roll]);
      }
    }
    moves_->stay[row] = changes > 0 ? 1 / changes : 0;
  }

  [[nodiscard]] bool has_free_steps() const { return has_free_steps_; }

 private:
  SeatMoves::Arrival& arrival_of(const Stride& stride) {
    if (stride.standing == Standing::kPlaying) return moves_->arrivals[moves_->row_of(place_after(stride))];
    const auto [entry, is_new] = exit_by_square_.try_emplace(stride.square, moves_->arrivals.size());
    if (is_new) moves_->arrivals.push_back({stride.square, stride.standing});
    return moves_->arrivals[entry->second];
  }

  const Game* game_;
  SeatMoves* moves_;
  std::vector<double> of_roll_;
  std::map<Square, std::size_t> exit_by_square_;
  bool has_free_steps_ = false;
};

}  // namespace

SeatMoves::SeatMoves(const Game& game, bool sets_waits_aside, const Control& control) {
  const std::map<Place, bool> found = find_rows(game, control);
  const auto add_rows = [&](bool between_turns, bool asleep) {
    for (const auto& [place, begins_turns] : found) {
      if (begins_turns != between_turns || (sets_waits_aside && place.turns_to_miss > 0) != asleep) continue;
      row_by_place[place] = static_cast<int>(rows.size());
      rows.push_back(place);
      squares.push_back(game.square_of(place.state));
    }
    return static_cast<int>(rows.size());
  };
  awake = add_rows(true, false);
  places = add_rows(true, true);
  add_rows(false, false);
  start = row_of({game.start()});
  for (int place = 0; place < places; ++place) {
    arrivals.push_back({squares[place]});
    if (is_exposed(game, squares[place])) exposed_on[squares[place]].push_back(place);
  }
  free_steps.resize(rows.size());
  stay.assign(rows.size(), 1);
  MoveLister lister(game, *this);
  Pacer pacer(control, "states", rows.size());
  for (int row = 0; row < std::ssize(rows); ++row) {
    pacer.count(game.rolls().size(), row);
    lister.list_from(row);
  }
  if (!lister.has_free_steps()) return;
  for (const auto& [place, row] : row_by_place) rolling_order.push_back(row);
}

}  // namespace chutes
