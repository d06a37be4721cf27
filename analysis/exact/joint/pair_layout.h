// The positions of two pieces, less those in which both are asleep.
#pragma once

#include <algorithm>

#include "analysis/exact/joint/seat_moves.h"

namespace chutes {

/// There is a row for each place of the first piece. Where it is asleep, the row ends after the places in
/// which the second is awake.
struct PairLayout {
  const SeatMoves* first;
  const SeatMoves* second;

  [[nodiscard]] std::size_t size() const { return position_of(first->places, 0); }

  [[nodiscard]] std::size_t position_of(std::size_t row, std::size_t column) const {
    const std::size_t whole_rows = std::min<std::size_t>(row, first->awake);
    return (whole_rows * second->places) + ((row - whole_rows) * second->awake) + column;
  }

  /// The same position among all that the two pieces have.
  [[nodiscard]] std::size_t in_the_product(std::size_t position) const {
    const std::size_t in_whole_rows = position_of(first->awake, 0);
    if (position < in_whole_rows) return position;
    const std::size_t later = position - in_whole_rows;
    return in_whole_rows + (later / second->awake * second->places) + (later % second->awake);
  }
};

}  // namespace chutes
