#include "game/lineup.h"

#include <algorithm>

#include "game/rule_checks.h"

namespace chutes {

Game with_die(const Game& game, Die die, const Control& control) {
  Rules rules = game.rules();
  rules.die = std::move(die);
  return Game(game.board(), std::move(rules), control);
}

Lineup::Lineup(const Game& own, const Players& players, const Control& control)
    : own_(&own), seats_(players.count), own_seat_(players.seat - 1) {
  check_rules(own.rules(), players);
  for (int seat = 0; seat < players.count; ++seat) {
    if (seat == own_seat_ || !players.opponents) continue;
    Rules rules = own.rules();
    rules.die = *players.opponents;
    const std::size_t earlier = std::ranges::find(rivals_, rules, &Game::rules) - rivals_.begin();
    if (earlier == rivals_.size()) rivals_.emplace_back(own.board(), std::move(rules), control);
    game_of_seat_[seat] = static_cast<std::uint8_t>(earlier + 1);
  }
}

}  // namespace chutes
