#include <map>

#include "game/advance.h"

namespace chutes {

Board as_played(Board board, const Rules& rules) {
  const Square goal = goal_of(board, rules);
  if (rules.last_chute == LastChute::kIgnore && board.jump_from(goal) != nullptr)
    board = board.without_jump(goal);
  if (rules.miss.empty() && rules.again.empty()) return board;
  std::map<Square, int> missed_turns;
  for (const SpecialSquare& own : board.specials()) missed_turns[own.square] = own.missed_turns;
  for (const SpecialSquare& added : rules.miss) missed_turns[added.square] = added.missed_turns;
  for (const Square square : rules.again) missed_turns[square] = 0;
  std::vector<SpecialSquare> specials;
  specials.reserve(missed_turns.size());
  for (const auto& [square, turns] : missed_turns) specials.push_back({square, turns});
  return board.with_specials(std::move(specials));
}

}  // namespace chutes
