#include "game/lineup.h"

#include <algorithm>

#include "base/stage.h"
#include "game/rule_checks.h"
#include "game/states.h"

namespace chutes {

Game with_die(const Game& game, Die die, const Control& control) {
  Rules rules = game.rules();
  rules.die = std::move(die);
  return game.with_rules(std::move(rules), control);
}

Lineup::Lineup(const Game& own, const Players& players, const Control& control)
    : own_(&own), players_(players), captures_(pieces_meet(players)) {
  check_rules(own.rules(), players);
  for (int seat = 0; seat < players.count; ++seat) {
    const Square start = players.starts.empty() ? own.rules().start : players.starts[seat];
    if (seat == own_seat() || (!players.opponents && start == own.rules().start)) continue;
    report_if_due(control, {"seats", static_cast<double>(seat), static_cast<double>(seats())});
    Rules rules = own.rules();
    rules.start = start;
    if (players.opponents) rules.die = *players.opponents;
    const std::size_t earlier = std::ranges::find(rivals_, rules, &Game::rules) - rivals_.begin();
    if (earlier == rivals_.size())
      rivals_.push_back(own.with_rules(std::move(rules), holding(control, bytes())));
    game_of_seat_[seat] = static_cast<std::uint8_t>(earlier + 1);
  }
}

double Lineup::bytes() const { return bytes_of(*own_) * static_cast<double>(games()); }

}  // namespace chutes
