// Where squares lie on a drawn board: back and forth, from the bottom left.
#pragma once

#include <algorithm>

#include "chutes/board.h"

namespace chutes {

class BoardGrid {
 public:
  /// A board given as one long row, or as a very long strip, is folded into a square.
  explicit BoardGrid(const Board& board) : squares_(board.squares()), columns_(board.width()) {
    const int most_columns = rows() == 1 ? 12 : std::max(24, 4 * rows());
    if (columns_ > most_columns) columns_ = Board(squares_, {}).width();
  }

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return (squares_ + columns_ - 1) / columns_; }
  /// From the bottom, from 0.
  [[nodiscard]] int row(Square square) const { return (square - 1) / columns_; }
  [[nodiscard]] int column(Square square) const { return along(row(square), (square - 1) % columns_); }
  /// May be past the last square.
  [[nodiscard]] Square square_at(int row, int column) const {
    return (row * columns_) + along(row, column) + 1;
  }

 private:
  [[nodiscard]] int along(int row, int column) const { return row % 2 == 0 ? column : columns_ - 1 - column; }

  Square squares_;
  int columns_;
};

}  // namespace chutes
