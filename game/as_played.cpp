#include <map>
#include <ranges>

#include "game/advance.h"

namespace chutes {

Board as_played(Board board, const Rules& rules) {
  const Square goal = goal_of(board, rules);
  if (rules.last_chute == LastChute::kIgnore && board.jump_from(goal) != nullptr)
    board = board.without_jump(goal);
  if (rules.miss.empty() && rules.again.empty()) return board;
  std::map<Square, SpecialSquare> by_square;
  for (const SpecialSquare& own : board.specials()) by_square[own.square] = own;
  for (const SpecialSquare& added : rules.miss) by_square[added.square] = added;
  for (const Square square : rules.again) by_square[square] = SpecialSquare::again(square);
  const auto specials = std::views::values(by_square);
  return board.with_specials({specials.begin(), specials.end()});
}

SpecialsByKind specials_by_kind(const Board& board) {
  SpecialsByKind sorted;
  for (const SpecialSquare& special : board.specials()) {
    if (special.kind == Special::kMiss) sorted.misses.push_back(special);
    if (special.kind == Special::kAgain) sorted.agains.push_back(special.square);
  }
  return sorted;
}

}  // namespace chutes
