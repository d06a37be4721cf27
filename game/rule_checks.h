// Whether rules make sense, alone and on a board.
#pragma once

#include <optional>

#include "chutes/control.h"
#include "chutes/rules.h"

namespace chutes {

/// Throws Error if the rules or the players are out of range on any board.
void check_rules(const Rules& rules, const Players& players = {});

/// Throws Error if a capture could put a piece on the goal.
void check_capture(const Players& players, Square goal, Square squares);

/// Why a board cannot be played under some rules.
struct Misfit {
  Error error;
  Square jump_from = 0;  ///< a jump that is to blame, or 0
};

/// `starts` are those of a race whose seats have their own.
std::optional<Misfit> find_misfit(const Board& board, const Rules& rules,
                                  std::span<const Square> starts = {});

}  // namespace chutes
