// One seat's turn, applied to the chance of every position of the pieces at once.
//
// The positions are a product of the pieces' own places, an axis for each. The mover's axis comes first, so
// each of its places is one long row, and a roll adds one row to another. Afterwards that axis goes to the
// back, which brings the next seat's to the front. Two pieces that can sleep have shorter rows: see
// PairLayout.
#pragma once

#include <functional>
#include <span>

#include "analysis/exact/joint/seat_moves.h"
#include "base/stage.h"

namespace chutes {

/// The numbers kept for each position. For each last leader, if leaders are followed, they are its chance,
/// and then that chance times the mean of each count so far.
struct CellShape {
  int leaders = 1;
  int captures_at = 0;  ///< the place of that count among a leader's numbers; 0 if it is not kept
  int lead_changes_at = 0;
  int skipped_at = 0;  ///< of the rounds that were skipped
  int skipped_squared_at = 0;

  [[nodiscard]] int numbers_a_leader() const {
    return 1 + std::max({captures_at, lead_changes_at, skipped_squared_at});
  }
  [[nodiscard]] int width() const { return leaders * numbers_a_leader(); }
  [[nodiscard]] double chance_in(std::span<const double> cells) const {
    double chance = 0;
    for (std::size_t at = 0, step = numbers_a_leader(); at < cells.size(); at += step) chance += cells[at];
    return chance;
  }
  void skip_rounds(std::span<double> cell, double rounds) const {
    for (std::size_t at = 0; skipped_at > 0 && at < cell.size(); at += numbers_a_leader()) {
      cell[at + skipped_squared_at] += rounds * ((2 * cell[at + skipped_at]) + (rounds * cell[at]));
      cell[at + skipped_at] += rounds * cell[at];
    }
  }
};

/// It keeps its working space from one turn to the next.
class TurnTaker {
 public:
  /// Gets the positions of the other pieces in which the mover has just left the board.
  using Leave = std::function<void(Standing how, std::span<const double> others)>;

  /// Gets the place in which the mover has just fallen asleep, and a cell for each in which its rival is
  /// asleep.
  using BothSleep = std::function<void(int place, std::span<double> cells)>;

  explicit TurnTaker(Control control) : control_(std::move(control)) {}

  /// `axes` begins with the mover's.
  void take(std::span<const SeatMoves* const> axes, CellShape shape, std::vector<double>& cells,
            const Leave& leave, const BothSleep& both_sleep);

 private:
  [[nodiscard]] std::size_t start_of(int row) const {
    const SeatMoves& mover = *axes_.front();
    const std::size_t short_rows = std::clamp(row, mover.awake, mover.places) - mover.awake;
    return (row * row_size_) - (short_rows * (row_size_ - short_row_size_));
  }
  template <class Rows>
  [[nodiscard]] auto row_in(Rows& rows, int row) const {
    const bool is_short = row >= axes_.front()->awake && row < axes_.front()->places;
    return std::span(rows).subspan(start_of(row), is_short ? short_row_size_ : row_size_);
  }
  [[nodiscard]] Pacer pacer() const { return {control_, "rounds", 1}; }
  void for_each_part(std::size_t parts, std::size_t numbers,
                     const std::function<void(std::uint64_t)>& body) const;
  void bump_rivals(int bump, Square square, std::span<double> row) const;
  void add_bumped(std::span<const double> from, SeatMoves::Link link, Square square, double* to,
                  std::vector<double>& scratch) const;
  void follow_free_steps(const std::vector<double>& cells);
  void roll_from(int row, std::vector<double>& waiting, Pacer& pacer);
  void gather(const SeatMoves::Arrival& arrival, const std::vector<double>& from,
              std::span<double> row) const;
  void sum_rows(std::span<const SeatMoves::Link> links, const std::vector<double>& from,
                std::span<double> sum, Pacer& pacer) const;
  void move_first_axis_to_the_back(std::size_t places, std::size_t first_cell, std::size_t end_cell,
                                   std::span<double> cells) const;

  Control control_;
  std::span<const SeatMoves* const> axes_;
  CellShape shape_;
  std::size_t row_size_ = 0;
  std::size_t short_row_size_ = 0;  ///< where the mover is asleep
  std::vector<double> unrolled_;    ///< by row: what has still to roll in this turn
  std::vector<double> rolled_;      ///< by row: all that rolls from there in this turn
  std::vector<double> arrived_;     ///< by place
  std::vector<double> one_row_;
  std::vector<double> after_step_;
};

}  // namespace chutes
