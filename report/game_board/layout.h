// Where the jumps of a board run, so that they keep clear of one another and of the numbers.
#pragma once

#include <vector>

#include "game/board_grid.h"
#include "report/formats/spot.h"

namespace chutes {

/// The side of a square. Its number is at its top left, and jumps end lower and to the right.
inline constexpr double kSquareSide = 100;

/// Around the squares, in the whole picture.
inline constexpr double kBoardMargin = 8;

inline Spot top_left_of(const BoardGrid& grid, Square square) {
  return kSquareSide * Spot(grid.column(square), grid.rows() - 1 - grid.row(square));
}

/// Where the pieces wait, below square 1. It stands for square 0.
inline Spot start_pad(const BoardGrid& grid) { return kSquareSide * Spot(0.5, grid.rows() + 0.42); }

struct Track {
  Jump jump;
  std::vector<Spot> points;  ///< from its start: the two ends of a ladder, or the spine of a snake
  Spot sign = {};            ///< the middle of the words, in its first square, that say where it leads
};

inline constexpr Spot kSignSize{42, 22};

struct Layout {
  std::vector<Track> tracks;        ///< in the order to draw them: ladders, and then snakes from the longest
  std::vector<bool> covers_number;  ///< by square
};

/// About the most memory that making its picture takes, as SVG and then as PDF.
double bytes_to_draw(const Board& board);
double bytes_to_print(const Board& board);

Layout lay_out(const Board& board);

}  // namespace chutes
