// A race with captures as one graph, up to the first finish. It has no clock, so its values can be swept in
// place.
#pragma once

#include <span>
#include <vector>

#include "game/lineup.h"

namespace chutes {

/// Its nodes are the two endings, then the player's piece alone in each state, and then the positions.
class Positions {
 public:
  static constexpr int kWon = 0;
  static constexpr int kLost = 1;

  Positions(const Lineup& lineup, const Control& control);

  /// Every rival is stuck, so any finish wins. Only states in which a turn can begin are led to.
  [[nodiscard]] static int alone_in(State state) { return 2 + state; }
  /// From here on, nodes in which the pieces are further ahead come first, so most rolls lead to a lower one.
  [[nodiscard]] int first() const { return first_; }
  [[nodiscard]] int nodes() const { return first_ + static_cast<int>(rolls_.size()); }
  [[nodiscard]] int start() const { return start_; }

  /// The lineup's number for the game of the seat that rolls; 0 for the player.
  [[nodiscard]] std::size_t game_at(int node) const { return rolls_[node - first_].game; }
  /// For each possible outcome of that game.
  [[nodiscard]] std::span<const int> next(int node) const {
    const Roll& roll = rolls_[node - first_];
    return {&next_[roll.first], roll.outcomes};
  }

 private:
  struct Roll {
    std::uint32_t first = 0;  ///< in `next_`
    std::uint16_t outcomes = 0;
    std::uint16_t game = 0;
  };

  /// `progress` has a figure for each position.
  void put_in_order(const std::vector<int>& progress);

  int first_;
  int start_ = kLost;
  std::vector<Roll> rolls_;
  std::vector<int> next_;
};

/// The chance of each possible outcome of the game, in the order of `Positions::next`.
std::vector<double> chances_in_order(const Game& game, const std::vector<double>& by_outcome);

}  // namespace chutes
