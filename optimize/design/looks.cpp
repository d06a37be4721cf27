#include "optimize/design/looks.h"

#include <algorithm>
#include <cstdlib>

namespace chutes {
namespace {

constexpr int kForKeepingToARow = 24;
constexpr int kForSkippingTheGame = 16;
constexpr int kForCrossing = 12;
constexpr int kForCoveringWords = 8;
constexpr int kForGrazingAnEnd = 5;
constexpr int kForLyingFlat = 4;
constexpr int kForOneRow = 4;
constexpr int kForStandingUpright = 2;
constexpr int kForCrowding = 1;

struct Cell {
  std::int64_t x = 0;
  std::int64_t y = 0;
};

struct Segment {
  Cell from;
  Cell to;
};

Segment segment_of(const Jump& jump, const BoardGrid& grid) {
  const auto cell = [&](Square square) {
    return square == 0 ? Cell{0, -1} : Cell{grid.column(square), grid.row(square)};
  };
  return {cell(jump.from), cell(jump.to)};
}

/// Its sign tells on which side of the segment's line the cell lies.
std::int64_t side_of(const Segment& segment, const Cell& cell) {
  const auto& [from, to] = segment;
  return ((to.x - from.x) * (cell.y - from.y)) - ((to.y - from.y) * (cell.x - from.x));
}

bool touch(const Segment& one, const Segment& other) {
  const auto overlap = [&](std::int64_t Cell::* axis) {
    return std::max(std::min(one.from.*axis, one.to.*axis), std::min(other.from.*axis, other.to.*axis)) <=
           std::min(std::max(one.from.*axis, one.to.*axis), std::max(other.from.*axis, other.to.*axis));
  };
  return overlap(&Cell::x) && overlap(&Cell::y) && side_of(one, other.from) * side_of(one, other.to) <= 0 &&
         side_of(other, one.from) * side_of(other, one.to) <= 0;
}

std::int64_t squared_distance(const Cell& one, const Cell& other) {
  return ((one.x - other.x) * (one.x - other.x)) + ((one.y - other.y) * (one.y - other.y));
}

/// Whether the segment comes within three quarters of a square of the cell.
bool grazes(const Segment& segment, const Cell& cell) {
  const auto& [from, to] = segment;
  const std::int64_t length = squared_distance(from, to);
  const std::int64_t along = ((cell.x - from.x) * (to.x - from.x)) + ((cell.y - from.y) * (to.y - from.y));
  const std::int64_t aside = side_of(segment, cell);
  return along >= 0 && along <= length && 16 * aside * aside < 9 * length;
}

int ends_grazed(const Segment& segment, const Segment& other) {
  return static_cast<int>(grazes(segment, other.from)) + static_cast<int>(grazes(segment, other.to));
}

int own_blemishes(const Segment& segment) {
  const std::int64_t rows = std::abs(segment.to.y - segment.from.y);
  if (rows == 0) return kForKeepingToARow;
  const bool lies_flat = std::abs(segment.to.x - segment.from.x) > 2 * rows;
  // Without these two, the jumps that cross least would all be upright stubs.
  const int dullness =
      (rows == 1 ? kForOneRow : 0) + (segment.to.x == segment.from.x ? kForStandingUpright : 0);
  return dullness + (lies_flat ? kForLyingFlat : 0);
}

}  // namespace

int blemishes_of(const Jump& jump, std::span<const Jump> others, const BoardGrid& grid,
                 std::span<const Square> labelled) {
  const Segment own = segment_of(jump, grid);
  // Starts that were spread evenly would be about this far apart, squared.
  const std::int64_t spacing = std::int64_t{grid.rows()} * grid.columns() / (std::ssize(others) + 1);
  int blemishes = own_blemishes(own);
  const bool runs_most_of_the_board = 5 * std::abs(jump.to - jump.from) > 3 * grid.rows() * grid.columns();
  if (runs_most_of_the_board) blemishes += kForSkippingTheGame;
  for (const Square square : labelled) {
    if (grazes(own, {grid.column(square), grid.row(square)})) blemishes += kForCoveringWords;
  }
  for (const Jump& other : others) {
    const Segment theirs = segment_of(other, grid);
    if (touch(own, theirs)) blemishes += kForCrossing;
    blemishes += kForGrazingAnEnd * (ends_grazed(own, theirs) + ends_grazed(theirs, own));
    if (squared_distance(own.from, theirs.from) < spacing) blemishes += kForCrowding;
  }
  return blemishes;
}

}  // namespace chutes
