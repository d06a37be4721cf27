// The steps of every seat of a race, as the words that the race kernel moves.
#pragma once

#include "chutes/simulate.h"
#include "game/match.h"
#include "sim/kernels/race_lanes.h"

namespace chutes {

/// It has a row for each place of each game of the lineup, so a turn that is missed is a step too.
class RaceTable {
 public:
  /// The rows of a piece that has left the table, and so passes its turns. Only its last step tells which.
  static constexpr std::uint32_t kStuckRow = 0;
  static constexpr std::uint32_t kFinishedRow = 1;
  /// In place of a word, for a rival that is not captured.
  static constexpr std::uint32_t kSafe = 1;

  /// What it would take; 0 if it would be too large.
  static double bytes_for(const Lineup& lineup, bool leads);

  /// `lineup` must outlive it.
  RaceTable(const Lineup& lineup, const SimulateOptions& options, const Control& control);

  [[nodiscard]] PieceWords words() const { return {entries_.data(), columns_, key_shift_}; }
  /// 0 for a piece that is stuck.
  [[nodiscard]] std::uint32_t word_for(std::size_t game, Place place) const;
  [[nodiscard]] Place place_in(std::uint32_t row) const { return rows_[row].place; }
  [[nodiscard]] Square square_in(std::uint32_t row) const { return rows_[row].square; }
  /// Of the step that an entry is for: where the mover comes to rest, and what becomes of a rival there that
  /// plays this game.
  [[nodiscard]] Square arrival_of(std::uint32_t entry) const { return arrivals_[entry]; }
  [[nodiscard]] std::uint32_t bumped_word(std::size_t game, std::uint32_t entry) const {
    return bumped_[(entry * games_) + game];
  }
  [[nodiscard]] std::uint32_t first_row_of(std::size_t game) const { return first_rows_[game]; }

  [[nodiscard]] bool every_step_ends_a_turn() const { return every_step_ends_a_turn_; }
  /// Whether a piece that is left alone cannot get stuck, and its chance of needing half the cap is below
  /// 2^-100.
  [[nodiscard]] bool last_piece_must_finish() const { return last_piece_must_finish_; }

 private:
  struct Row {
    Place place;
    Square square = kOffTheTable;
  };

  void add_rows(const Game& game, const Control& control);
  void list_steps(std::size_t game, const Control& control);
  void list_step(std::size_t game, std::size_t row, Outcome outcome, const Stride& stride);
  [[nodiscard]] std::uint32_t key_for(Square square) const;

  const Lineup* lineup_;
  std::size_t games_;
  std::uint32_t columns_;
  unsigned key_shift_ = 0;
  std::vector<Row> rows_;
  std::vector<std::uint32_t> first_rows_;  ///< by game, and then the end; a game's states come first
  std::vector<std::vector<std::uint32_t>>
      rows_of_waits_;  ///< by game and state: the row for one turn to miss
  std::vector<std::uint32_t> entries_;
  std::vector<Square> arrivals_;       ///< by entry
  std::vector<std::uint32_t> bumped_;  ///< by entry and game
  bool every_step_ends_a_turn_ = true;
  bool last_piece_must_finish_ = true;
};

}  // namespace chutes
