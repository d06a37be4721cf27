// A game's steps as a table: a row for each state, and a column for each outcome or pair of them.
#pragma once

#include <vector>

#include "chutes/game.h"
#include "sim/roll_stream.h"

namespace chutes {

/// A piece's *place* gives its state's row. There is one state more than the game has, which stands for every
/// stuck one; it and the finish lead to themselves at no cost.
class StateTable {
 public:
  /// `game` must outlive it. Pairs are worth listing only if it will move many `pieces`.
  StateTable(const Game& game, std::uint64_t pieces, const Control& control = {});

  static double most_bytes(const Game& game, std::uint64_t pieces);

  [[nodiscard]] const Game& game() const { return *game_; }
  /// The rolls that one look-up takes: 1, 2, or 0 if the game is too large for a table.
  [[nodiscard]] std::size_t run() const { return run_; }
  [[nodiscard]] std::uint16_t range() const { return static_cast<std::uint16_t>(range_); }
  [[nodiscard]] RollTable view() const { return {entries_.data(), count_bits_, scale_, finish()}; }

  [[nodiscard]] std::uint32_t finish() const { return place_of_row(game_->finish()); }
  [[nodiscard]] std::uint32_t place_of(State state) const { return place_of_row(row_of(state)); }
  [[nodiscard]] State state_in(std::uint32_t place) const {
    return static_cast<State>(place < overlapping_ ? place
                                                   : overlapping_ + ((place - overlapping_) / spacing_));
  }

 private:
  [[nodiscard]] std::uint32_t row_of(State state) const {
    return game_->stuck(state) ? game_->finish() + 1 : state;
  }
  [[nodiscard]] std::uint32_t place_of_row(std::uint32_t row) const {
    return row < overlapping_ ? row : overlapping_ + ((row - overlapping_) * spacing_);
  }
  [[nodiscard]] std::uint32_t entry(std::uint32_t place, std::uint32_t counts) const {
    return (place << count_bits_) + counts;
  }
  [[nodiscard]] std::uint32_t counts_in(std::uint32_t entry) const {
    return entry & ((1U << count_bits_) - 1);
  }
  void list_single_rolls(const Control& control);
  void list_pairs();

  const Game* game_;
  std::uint32_t range_;
  unsigned count_bits_;
  std::size_t run_ = 0;
  std::uint32_t spacing_ = 1;  ///< between the places of rows that do not overlap
  std::uint32_t scale_ = 1;
  /// Under plain rules a roll's result depends on square plus roll alone, so each row can begin one entry
  /// after the last. The states below this have such rows, which makes a large board's table several times
  /// smaller.
  std::uint32_t overlapping_ = 0;
  std::vector<std::uint32_t> entries_;
};

}  // namespace chutes
