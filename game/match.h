// One game among several players, a roll at a time: each piece's steps, with the rules of the table around
// them. Seats are counted from 0.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/advance.h"
#include "game/lineup.h"
#include "game/table_rules.h"

namespace chutes {

enum class Until : std::uint8_t { kFirst, kLast, kAll };
enum class Standing : std::uint8_t { kPlaying, kFinished, kStuck, kCut };

/// A step, with all else that a race needs to know of it.
struct Stride : Step {
  Standing standing = Standing::kPlaying;
  Square square = 0;
};

Stride stride_of(const Game& game, State from, Outcome outcome);

struct PlayedRoll {
  int seat = 0;
  std::uint64_t turn = 0;  ///< of that seat, from 1
  int roll = 0;
  Square from = 0;
  Square landed = 0;  ///< before any jump; `from` if the roll is not moved
  Square to = 0;
  Event event = Event::kStepped;
  bool rolls_again = false;
  int turns_to_miss = 0;
  std::vector<int> captured;  ///< seats, counted from 1 as users know them
  /// Where the player chose: the die of the bag, from 1, and what each die showed.
  int die = 0;
  std::vector<int> thrown = {};
  bool declined = false;  ///< a ladder
};

/// A race between two rolls.
struct RaceSoFar {
  std::uint64_t rounds = 0;                       ///< that are complete
  std::vector<std::optional<Place>> places = {};  ///< by seat; none for a piece that has left
  std::vector<int> ranking = {};                  ///< kNobody for a finisher who no longer matters
  std::uint64_t winners_turns = 0;
  std::uint64_t captures = 0;
  int seat = 0;                           ///< whose turn it is
  std::vector<std::uint64_t> rolls = {};  ///< by seat; by default one a round
  int leader = kNobody;
  std::uint64_t lead_changes = 0;
};

class Match {
 public:
  /// `lineup` must outlive it.
  Match(const Lineup& lineup, Until until, std::uint64_t max_rolls);
  /// Plays on until all have finished. No piece has yet reached the cap.
  Match(const Lineup& lineup, RaceSoFar race, std::uint64_t max_rolls = UINT64_MAX);

  /// Whether `until` was met.
  [[nodiscard]] bool decided() const { return ranking_.size() >= finishers_wanted_; }
  /// Decided, or nobody is left playing.
  [[nodiscard]] bool over() const { return playing_ == 0 || decided(); }
  /// Who rolls next, and in which round, from 1.
  [[nodiscard]] int seat() const { return seat_; }
  [[nodiscard]] std::uint64_t round() const { return round_; }

  /// The next roll, on a board, with an account of it.
  PlayedRoll play(Outcome outcome);
  /// The same in any game, with none.
  void take(Outcome outcome) { take(stride_of(lineup_->game(seat_), state(seat_), outcome)); }
  void lift_cap() { max_rolls_ = UINT64_MAX; }

  [[nodiscard]] const Lineup& lineup() const { return *lineup_; }
  [[nodiscard]] Standing standing(int seat) const { return players_[seat].standing; }
  [[nodiscard]] State state(int seat) const { return players_[seat].place.state; }
  [[nodiscard]] Square position(int seat) const { return players_[seat].square; }
  [[nodiscard]] std::uint64_t rolls(int seat) const { return players_[seat].rolls; }
  /// Those that the seat has completed, or will miss.
  [[nodiscard]] std::uint64_t turns(int seat) const { return players_[seat].turns; }
  /// Of a seat that is playing.
  [[nodiscard]] Place place(int seat) const { return players_[seat].place; }
  [[nodiscard]] int playing() const { return playing_; }
  /// The seats that have finished, in order.
  [[nodiscard]] const std::vector<int>& ranking() const { return ranking_; }
  [[nodiscard]] std::vector<int> seats_that_are(Standing wanted) const;
  /// Whether the cap has cost a piece a turn, so that later places tell nothing of a race without it.
  [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

  /// Both count up to the first finish.
  [[nodiscard]] std::uint64_t captures() const { return captures_; }
  [[nodiscard]] std::uint64_t lead_changes() const { return lead_changes_; }

  /// Whether the same seat is to roll, and each piece has the same place.
  [[nodiscard]] bool stands_as(const Match& other) const;
  /// The same for two matches just when one stands as the other.
  [[nodiscard]] std::string key() const;

 private:
  struct Player {
    Place place;
    Square square = 0;
    Standing standing = Standing::kPlaying;
    std::uint64_t rolls = 0;
    std::uint64_t turns = 0;
  };

  [[nodiscard]] Place place_or_none(int seat) const {
    return standing(seat) == Standing::kPlaying ? place(seat) : Place{-1};
  }
  void take(const Stride& stride, std::vector<int>* captured = nullptr);
  void bump(Player& rival, std::vector<int>* captured);
  void find_next_to_roll();
  [[gnu::always_inline]] inline void pass_the_dice();
  void note(Lead lead);

  const Lineup* lineup_;
  std::size_t finishers_wanted_;
  std::uint64_t max_rolls_;
  std::vector<Player> players_;
  std::vector<int> ranking_;
  int playing_ = 0;
  int seat_;
  std::uint64_t round_;
  bool is_cut_short_ = false;
  int leader_;
  std::uint64_t captures_;
  std::uint64_t lead_changes_;
};

}  // namespace chutes
