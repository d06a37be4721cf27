// The game that each seat of a race plays. Seats are counted from 0 here.
#pragma once

#include <array>
#include <deque>
#include <string>

#include "chutes/game.h"
#include "game/rules_in_use.h"

namespace chutes {

Game with_die(const Game& game, Die die, const Control& control = {});

/// Whether one piece can change another's game.
inline bool pieces_meet(const Players& players) {
  return players.count > 1 && !rules_in_use(players).within({});
}

/// Whether the pieces of a race must be played together, and not each on its own.
inline bool shares_a_table(const Players& players, bool leads) {
  return (players.count > 1 && leads) || pieces_meet(players);
}

/// Throws Error if they must, and the game has no squares.
void check_squares(const Game& game, const Players& players, bool leads);

/// Seats with the same rules share a game. Games are numbered from 0, which is the player's own.
class Lineup {
 public:
  /// `own` must outlive it. Throws Error if the players are out of range.
  Lineup(const Game& own, const Players& players, const Control& control);

  [[nodiscard]] const Players& players() const { return players_; }
  [[nodiscard]] int seats() const { return players_.count; }
  [[nodiscard]] int own_seat() const { return players_.seat - 1; }
  [[nodiscard]] bool captures() const { return captures_; }
  /// Whether no piece is ever put where its own rolls could not take it.
  [[nodiscard]] bool pieces_keep_to_their_paths() const {
    return rules_in_use(players_).within({Rule::kCaptureToStart});
  }
  [[nodiscard]] const Game& own() const { return *own_; }
  [[nodiscard]] const Game& game(int seat) const { return numbered_game(game_number(seat)); }

  [[nodiscard]] std::size_t games() const { return 1 + rivals_.size(); }
  [[nodiscard]] std::size_t game_number(int seat) const { return game_of_seat_[seat]; }
  [[nodiscard]] const Game& numbered_game(std::size_t number) const {
    return number == 0 ? *own_ : rivals_[number - 1];
  }
  /// What its games hold.
  [[nodiscard]] double bytes() const;

 private:
  const Game* own_;
  std::vector<Game> rivals_;
  std::array<std::uint8_t, kMaxPlayers> game_of_seat_{};
  Players players_;
  bool captures_;
};

/// A value for each seat, made once for each game.
template <class Value>
class BySeat {
 public:
  /// Calls `make(game, number)`, in the order of the games.
  template <class Make>
  BySeat(const Lineup& lineup, Make make) {
    for (std::size_t number = 0; number < lineup.games(); ++number) {
      of_game_.push_back(make(lineup.numbered_game(number), number));
    }
    for (int seat = 0; seat < lineup.seats(); ++seat) of_seat_.push_back(&of_game_[lineup.game_number(seat)]);
  }
  BySeat(const BySeat&) = delete;
  BySeat& operator=(const BySeat&) = delete;

  [[nodiscard]] const Value& operator[](int seat) const { return *of_seat_[seat]; }
  [[nodiscard]] const Value& own() const { return of_game_.front(); }
  [[nodiscard]] const std::vector<const Value*>& seats() const { return of_seat_; }

 private:
  std::deque<Value> of_game_;
  std::vector<const Value*> of_seat_;
};

/// Names the saved states of a game other than the player's own: "rival", "rival 2" and so on.
inline std::string rival_name(std::size_t number) {
  return number == 1 ? "rival" : "rival " + std::to_string(number);
}

}  // namespace chutes
