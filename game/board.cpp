#include "chutes/board.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "chutes/control.h"

namespace chutes {

Board::Board(Square squares, std::vector<Jump> jumps, Square width, std::vector<SpecialSquare> specials)
    : squares_(squares), width_(width), jumps_(std::move(jumps)), specials_(std::move(specials)) {
  if (squares < 1 || squares > kMaxSquares) {
    throw Error(fmt::format("a board has from 1 to the limit of 4,000,000 squares, not {}", squares));
  }
  if (width < 0 || width > squares) throw Error(fmt::format("a row cannot have {} squares", width));
  if (width == 0) width_ = static_cast<Square>(std::ceil(std::sqrt(squares)));
  sort_and_check();
}

void Board::sort_and_check() {
  if (!std::ranges::is_sorted(jumps_, {}, &Jump::from)) std::ranges::sort(jumps_, {}, &Jump::from);
  Square previous = 0;
  for (const auto [from, to] : jumps_) {
    if (from < 1 || to < 0 || std::max(from, to) > squares_ || from == to) {
      throw Error(fmt::format("a jump from {} to {} does not join two squares of the board", from, to));
    }
    if (from == std::exchange(previous, from)) throw Error(fmt::format("two jumps start on square {}", from));
  }
  std::ranges::sort(specials_, {}, &SpecialSquare::square);
  previous = 0;
  for (const auto [square, missed_turns, kind] : specials_) {
    if (square < 1 || square > squares_)
      throw Error(fmt::format("the special square {} is not on the board", square));
    if (square == std::exchange(previous, square))
      throw Error(fmt::format("square {} is special twice", square));
    if (kind == Special::kMiss && (missed_turns < 1 || missed_turns > kMaxMissedTurns))
      throw Error("a square costs from 1 to the limit of 1,000 turns");
    if (kind != Special::kMiss && missed_turns != 0)
      throw Error(fmt::format("square {} has missed turns, but is of another kind", square));
  }
}

const SpecialSquare* Board::special_on(Square square) const {
  const auto found = std::ranges::lower_bound(specials_, square, {}, &SpecialSquare::square);
  return found != specials_.end() && found->square == square ? &*found : nullptr;
}

Board Board::with_specials(std::vector<SpecialSquare> specials) const {
  Board copy = *this;
  copy.specials_ = std::move(specials);
  copy.sort_and_check();
  return copy;
}

const Jump* Board::jump_from(Square square) const {
  const auto found = std::ranges::lower_bound(jumps_, square, {}, &Jump::from);
  return found != jumps_.end() && found->from == square ? &*found : nullptr;
}

Board Board::with_jumps(std::vector<Jump> jumps) const {
  Board copy = *this;
  copy.jumps_ = std::move(jumps);
  copy.sort_and_check();
  return copy;
}

Board Board::without_jump(Square from) const {
  std::vector<Jump> others = jumps_;
  std::erase_if(others, [&](const Jump& jump) { return jump.from == from; });
  return with_jumps(std::move(others));
}

JumpChanges changes_between(const Board& before, const Board& after) {
  const auto both_ends = [](const Jump& jump) { return std::pair(jump.from, jump.to); };
  const auto only_in = [&](const Board& one, const Board& other) {
    std::vector<Jump> jumps;
    std::ranges::set_difference(one.jumps(), other.jumps(), std::back_inserter(jumps), {}, both_ends,
                                both_ends);
    return jumps;
  };
  return {only_in(before, after), only_in(after, before)};
}

}  // namespace chutes
