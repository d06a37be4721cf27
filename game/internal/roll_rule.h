// The rule for one roll, as pure functions. Game compiles its landing table from these.
#pragma once

#include <optional>
#include <string>

#include "chutes/game.h"

namespace chutes {

/// The square on which a piece aimed at `target` lands, before any jump, or Game::kStays.
inline Square landing_square(const Board& board, const Rules& rules, Square target) {
  const Square last = board.squares();
  if (target <= last) return target;
  if (rules.overshoot == Overshoot::kWin) return last;
  const Square bounced = last - (target - last);
  return rules.overshoot == Overshoot::kBounce && bounced >= 1 ? bounced : Game::kStays;
}

/// Without a chute that the rules ignore. The functions below take such a board.
Board as_played(Board board, const Rules& rules);

/// Where a piece that landed on `square` comes to rest. Calls `taken(jump)` for each jump on the way.
template <class Taken>
Square follow_jumps(const Board& board, const Rules& rules, Square square, Taken taken) {
  for (const Jump* jump = board.jump_from(square); jump != nullptr; jump = board.jump_from(square)) {
    taken(*jump);
    square = jump->to;
    if (rules.jump_rule == JumpRule::kOnce) break;
  }
  return square;
}

/// Where a piece on `square` stands after `roll`.
inline Square after_roll(const Board& board, const Rules& rules, Square square, int roll) {
  const Square landed = landing_square(board, rules, square + roll);
  return landed == Game::kStays ? square : follow_jumps(board, rules, landed, [](const Jump&) {});
}

/// The rolls that the dice can show, rising.
std::vector<int> possible_rolls(const Rules& rules);

/// Why a board cannot be played under some rules.
struct Misfit {
  std::string cause;
  Square jump_from = 0;  ///< a jump that is to blame, or 0
};

std::optional<Misfit> find_misfit(const Board& board, const Rules& rules);

/// Throws Error if the rules or the players are out of range on any board.
void check_rules(const Rules& rules, const Players& players = {});

}  // namespace chutes
