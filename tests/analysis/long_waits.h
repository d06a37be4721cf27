#pragma once

#include "game/rule_checks.h"
#include "game/states.h"

namespace chutes::testing {

/// If it has a square that misses turns, that wait becomes a long one, and the square below gets another.
inline Game with_long_waits(const Game& game) {
  Rules rules = game.rules();
  if (rules.miss.empty()) return game;
  const Square below = rules.miss[0].square - 1;
  rules.miss[0].missed_turns += kLongestShortWait;
  const bool is_free = below > 0 && game.board().special_on(below) == nullptr;
  if (is_free) rules.miss.push_back({below, kLongestShortWait + 2});
  if (find_misfit(game.board(), rules)) rules.miss.pop_back();
  return Game(game.board(), rules);
}

}  // namespace chutes::testing
