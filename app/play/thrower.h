// One player's throws in a game that is watched: the real dice, and what the player makes of them.
#pragma once

#include <span>

#include "analysis/strategy/tactics.h"
#include "game/match.h"
#include "sim/dice_cup.h"

namespace chutes {

class Thrower {
 public:
  /// `game` must outlive it.
  Thrower(const Game& game, StreamKey key);

  /// The numbers that one roll takes from a replay: the roll or, where one of the dice is chosen, each die.
  [[nodiscard]] std::size_t numbers_a_roll() const;
  /// Whether any die of the player's can give this number of a replay.
  [[nodiscard]] bool can_show(int number) const;

  /// Takes the match's next roll. With no `replayed` numbers it throws the dice. Nothing if they cannot show
  /// those.
  std::optional<PlayedRoll> roll(Match& match, std::span<const int> replayed);

 private:
  [[nodiscard]] std::optional<Outcome> outcome_showing(int die, int number) const;
  [[nodiscard]] Pick pick_among(const std::vector<Outcome>& thrown, State state, const Tactic& tactic);
  int any_below(std::size_t count);

  const Game* game_;
  const Outcomes* rolls_;
  std::vector<DiceCup> cups_;  ///< for each die of the bag, or the one die
  std::vector<std::vector<Outcome>> possible_;
  boost::random::mt19937_64 whim_;  ///< for random play
};

}  // namespace chutes
