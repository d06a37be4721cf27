// One piece's turn as lists of chances, in the form in which the joint chain applies it.
#pragma once

#include <map>
#include <vector>

#include "game/match.h"

namespace chutes {

/// A *row* is a place from which the piece moves. The first `places` rows are those in which it can be
/// between turns, and make its axis of the joint chain; the rest occur only within a turn. Where waits are
/// set aside, a piece with turns to miss is *asleep*, and those places come after the first `awake`. A piece
/// that a rival puts where it is stuck is off the table at once, and leaves its axis on its next turn.
struct SeatMoves {
  /// What a move does to the rivals on its square: for each game of the lineup, their new place, or kSafe.
  using Bump = std::vector<int>;
  static constexpr int kSafe = -1;

  /// Some rolls between this row and another.
  struct Link {
    int row = 0;
    int bump = 0;  ///< its number; 0 does nothing
    double chance = 0;
  };

  /// One way for a turn to end.
  struct Arrival {
    Square square = 0;
    Standing standing = Standing::kPlaying;
    std::vector<Link> moved = {};  ///< from these rows
    std::vector<Link> unmoved = {};
    bool bumps_differ = false;
    bool is_rolled_to = false;  ///< and not only come to by sitting out
  };

  [[nodiscard]] int row_of(Place place) const { return row_by_place.at(place); }
  /// Of a piece that is asleep, with at least so many turns to miss.
  [[nodiscard]] int after_missing(int place, int turns) const {
    return turns < rows[place].turns_to_miss ? place - turns : row_of({rows[place].state});
  }
  [[nodiscard]] bool turns_go_on() const { return !rolling_order.empty(); }

  std::size_t game = 0;  ///< its number in the lineup
  std::vector<Place> rows;
  std::map<Place, int> row_by_place;
  std::vector<Square> squares;  ///< by row
  int awake = 0;
  int places = 0;
  std::vector<Arrival> arrivals;                 ///< one for each place, then those that leave the board
  std::map<Square, std::vector<int>> places_on;  ///< by square
  std::vector<Bump> bumps;

  // These are used only if some roll lets the turn go on.
  std::vector<int> rolling_order;             ///< the rows by rising state, as most free steps lead forwards
  std::vector<std::vector<Link>> free_steps;  ///< from each row, but for those that change nothing
  std::vector<double> stay;  ///< by row: the mean rolls made there, for those that change nothing
};

/// For each game of the lineup.
std::vector<SeatMoves> list_moves(const Lineup& lineup, bool sets_waits_aside, const Control& control);

}  // namespace chutes
