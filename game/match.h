// One game among several players, a roll at a time. Seats are counted from 0.
#pragma once

#include <cstdint>
#include <vector>

#include "game/advance.h"
#include "game/lineup.h"

namespace chutes {

enum class Until : std::uint8_t { kFirst, kLast, kAll };

struct Move {
  int seat = 0;
  std::uint64_t turn = 0;  ///< of that seat, from 1
  int roll = 0;
  Square from = 0;
  Square landed = 0;  ///< before any jump; `from` if the roll is not moved
  Square to = 0;
  Event event = Event::kStepped;
  bool rolls_again = false;
};

enum class Standing : std::uint8_t { kPlaying, kFinished, kStuck, kCut };

class Match {
 public:
  /// `lineup` must outlive it.
  Match(const Lineup& lineup, Until until, std::uint64_t max_rolls);

  /// Whether `until` was met.
  [[nodiscard]] bool decided() const;
  /// Decided, or nobody is left playing.
  [[nodiscard]] bool over() const { return decided() || standing(seat_) != Standing::kPlaying; }
  /// Who rolls next.
  [[nodiscard]] int seat() const { return seat_; }
  /// `roll` is one that the seat's dice can show.
  Move play(int roll);

  [[nodiscard]] const Lineup& lineup() const { return *lineup_; }
  [[nodiscard]] State state(int seat) const { return players_[seat].state; }
  /// Those that the seat has completed, or will miss.
  [[nodiscard]] std::uint64_t turns(int seat) const { return players_[seat].turns; }
  [[nodiscard]] Square position(int seat) const {
    return lineup_->game(seat).square_of(players_[seat].state);
  }
  [[nodiscard]] Standing standing(int seat) const;
  /// The seats that have finished, in order.
  [[nodiscard]] const std::vector<int>& ranking() const { return ranking_; }
  [[nodiscard]] std::vector<int> seats_that_are(Standing wanted) const;

 private:
  struct Player {
    State state = 0;
    std::uint64_t rolls = 0;
    std::uint64_t turns = 0;
  };

  void pass_to_next_player();

  const Lineup* lineup_;
  Until until_;
  std::uint64_t max_rolls_;
  std::vector<Player> players_;
  std::vector<int> ranking_;
  int seat_ = 0;
};

}  // namespace chutes
