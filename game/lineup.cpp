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

void check_squares(const Game& game, const Players& players, bool leads) {
  if (shares_a_table(players, leads) && !states_of(game).has_squares)
    throw Error("captures and leaders need squares, and this game has none", {"capture", "leads"});
}

Lineup::Lineup(const Game& own, const Players& players, const Control& control)
    : own_(&own), players_(players), captures_(pieces_meet(players)) {
  check_rules(own.rules(), players);
  check_capture(players, own.square_of(own.finish()), states_of(own).squares);
  for (int seat = 0; seat < players.count; ++seat) {
    const Square start = players.starts.empty() ? own.rules().start : players.starts[seat];
    const Policy strategy = players.opponent_strategy.value_or(own.rules().strategy);
    const bool plays_alike =
        !players.opponents && start == own.rules().start && strategy == own.rules().strategy;
    if (seat == own_seat() || plays_alike) continue;
    report_if_due(control, {"seats", static_cast<double>(seat), static_cast<double>(seats())});
    Rules rules = own.rules();
    rules.start = start;
    rules.strategy = strategy;
    if (players.opponents) rules.die = *players.opponents;
    const std::size_t earlier = std::ranges::find(rivals_, rules, &Game::rules) - rivals_.begin();
    if (earlier == rivals_.size())
      rivals_.push_back(own.with_rules(std::move(rules), holding(control, bytes())));
    game_of_seat_[seat] = static_cast<std::uint8_t>(earlier + 1);
  }
}

double Lineup::bytes() const { return bytes_of(*own_) * static_cast<double>(games()); }

}  // namespace chutes
