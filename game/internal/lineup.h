// The game that each seat of a race plays.
#pragma once

#include <optional>

#include "chutes/game.h"
#include "roll_rule.h"

namespace chutes {

inline Game with_die(const Game& game, Die die, const Control& control = {}) {
  Rules rules = game.rules();
  rules.die = std::move(die);
  return Game(game.board(), std::move(rules), control);
}

/// Refers to `own`, which must outlive it. Seats are counted from 0 here.
class Lineup {
 public:
  Lineup(const Game& own, const Players& players, const Control& control)
      : own_(&own), seats_(players.count), own_seat_(players.seat - 1) {
    check_rules(own.rules(), players);
    if (seats_ > 1 && players.opponents) opponent_.emplace(with_die(own, *players.opponents, control));
  }

  [[nodiscard]] int seats() const { return seats_; }
  [[nodiscard]] int own_seat() const { return own_seat_; }
  [[nodiscard]] bool dice_differ() const { return opponent_.has_value(); }
  [[nodiscard]] const Game& own() const { return *own_; }
  [[nodiscard]] const Game& opponent() const { return opponent_ ? *opponent_ : *own_; }
  [[nodiscard]] const Game& game(int seat) const { return seat == own_seat_ ? own() : opponent(); }

 private:
  const Game* own_;
  std::optional<Game> opponent_;
  int seats_;
  int own_seat_;
};

}  // namespace chutes
