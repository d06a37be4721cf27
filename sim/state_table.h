// A game's steps as a table, for the kernels: a row for each state, and a column for each run of rolls.
#pragma once

#include <vector>

#include "chutes/game.h"
#include "sim/roll_stream.h"

namespace chutes {

/// A piece in this state, with no counts.
inline PackedPiece packed(State state) { return static_cast<PackedPiece>(state) << kCountBits; }

/// One state more than the game has, which stands for every stuck one.
inline State stuck_state(const Game& game) { return game.finish() + 1; }

/// The piece after a step, with that step's counts. They leave out turns past the first.
inline PackedPiece packed(const Game& game, Step step) {
  return packed(game.stuck(step.to) ? stuck_state(game) : step.to) + (step.ends_turn ? kOneTurn : 0) + 1;
}

/// In the table a piece's place is where its row begins, and not its state. The finish and the stuck state
/// lead to themselves at no cost.
class StateTable {
 public:
  /// The more `pieces` it will move, the longer the runs that are worth listing.
  StateTable(const Game& game, const Dice& dice, std::uint64_t pieces);

  static double most_bytes(const Game& game, std::uint64_t pieces);

  /// A game has no table if it is too large.
  [[nodiscard]] bool exists() const { return run_ > 0; }
  [[nodiscard]] RollTable view() const {
    return {run_, static_cast<std::uint16_t>(range_), entries_.data(), count_bits_};
  }

  /// From a piece whose place is a state, to one whose place is that state's row.
  [[nodiscard]] PackedPiece to_row(PackedPiece piece) const {
    return (row_of(piece >> kCountBits) << kCountBits) + (piece & kCountsMask);
  }
  [[nodiscard]] State state_in(PackedPiece piece) const {
    const std::uint32_t row = piece >> kCountBits;
    return static_cast<State>(row < overlapping_ ? row : overlapping_ + ((row - overlapping_) / columns_));
  }

 private:
  [[nodiscard]] std::uint32_t row_of(std::uint32_t state) const {
    return state < overlapping_ ? state : overlapping_ + ((state - overlapping_) * columns_);
  }
  [[nodiscard]] PackedPiece entry(std::uint32_t place, PackedPiece counts) const {
    return (place << count_bits_) + counts;
  }
  [[nodiscard]] PackedPiece counts_in(PackedPiece entry) const { return entry & ((1U << count_bits_) - 1); }
  void list_single_rolls(const Game& game);
  void lengthen_runs(const std::vector<PackedPiece>& single_rolls);

  std::uint32_t range_;
  unsigned count_bits_;  ///< of its entries: enough for a round's rolls and turns
  std::size_t run_ = 0;  ///< the rolls that one look-up takes
  std::uint32_t columns_ = 1;
  /// Under plain rules a roll's result depends on square plus roll alone, so each row can begin one entry
  /// after the last. The states below this have such rows, which makes a large board's table several times
  /// smaller.
  std::uint32_t overlapping_ = 0;
  std::vector<PackedPiece> entries_;
};

}  // namespace chutes
