// One piece's turn as lists of chances, in the form in which the joint chain applies it.
#pragma once

#include <map>
#include <vector>

#include "game/match.h"

namespace chutes {

/// A *row* is a place from which the piece moves. The first `places` rows are those in which it can be
/// between turns, and make its axis of the joint chain; the rest occur only within a turn. Where waits are
/// set aside, a piece with turns to miss is *asleep*, and those places come after the first `awake`.
struct SeatMoves {
  SeatMoves(const Game& game, bool sets_waits_aside, const Control& control);

  struct Source {
    int row = 0;
    double chance = 0;
  };

  /// One way for a turn to end.
  struct Arrival {
    Square square = 0;
    Standing standing = Standing::kPlaying;
    std::vector<Source> capturing = {};
    std::vector<Source> harmless = {};
  };

  /// A roll after which the turn goes on.
  struct FreeStep {
    int to = 0;
    double chance = 0;
    bool captures = false;
  };

  [[nodiscard]] int row_of(Place place) const { return row_by_place.at(place); }
  /// Of a piece that is asleep, with at least so many turns to miss.
  [[nodiscard]] int after_missing(int place, int turns) const {
    return turns < rows[place].turns_to_miss ? place - turns : row_of({rows[place].state});
  }
  [[nodiscard]] bool turns_go_on() const { return !rolling_order.empty(); }

  std::vector<Place> rows;
  std::map<Place, int> row_by_place;
  std::vector<Square> squares;  ///< by row
  int awake = 0;
  int places = 0;
  int start = 0;
  std::vector<Arrival> arrivals;                  ///< one for each place, then those that leave the board
  std::map<Square, std::vector<int>> exposed_on;  ///< the places in which it can be captured, by square

  // These are used only if some roll lets the turn go on.
  std::vector<int> rolling_order;  ///< the rows by rising state, as most free steps lead forwards
  std::vector<std::vector<FreeStep>> free_steps;  ///< by row, but for those that change nothing
  std::vector<double> stay;  ///< by row: the mean rolls made there, for those that change nothing
};

}  // namespace chutes
