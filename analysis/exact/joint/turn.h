// One seat's turn, applied to the chance of every position of the pieces at once.
//
// The positions are a product of the pieces' own places, an axis for each. The mover's axis comes first, so
// each of its places is one long row, and a roll adds one row to another. Afterwards that axis goes to the
// back, which brings the next seat's to the front.
#pragma once

#include <functional>
#include <span>

#include "analysis/exact/joint/seat_moves.h"

namespace chutes {

/// The numbers kept for each position. For each last leader, if leaders are followed, they are its chance,
/// and then that chance times the mean of each count so far.
struct CellShape {
  int leaders = 1;
  int captures_at = 0;  ///< the place of that count among a leader's numbers; 0 if it is not kept
  int lead_changes_at = 0;

  [[nodiscard]] int numbers_a_leader() const { return 1 + std::max(captures_at, lead_changes_at); }
  [[nodiscard]] int width() const { return leaders * numbers_a_leader(); }
  [[nodiscard]] double chance_in(std::span<const double> cells) const {
    double chance = 0;
    for (std::size_t at = 0; at < cells.size(); at += numbers_a_leader()) chance += cells[at];
    return chance;
  }
};

/// It keeps its working space from one turn to the next.
class TurnTaker {
 public:
  /// Gets the positions of the other pieces in which the mover has just left the board.
  using Leave = std::function<void(Standing how, std::span<const double> others)>;

  explicit TurnTaker(bool captures) : captures_(captures) {}

  /// `axes` begins with the mover's.
  void take(std::span<const SeatMoves* const> axes, CellShape shape, std::vector<double>& cells,
            const Leave& leave);

 private:
  [[nodiscard]] std::span<double> row_in(std::vector<double>& rows, std::size_t row) const {
    return std::span(rows).subspan(row * row_size_, row_size_);
  }
  void capture_on(Square square, std::span<double> row) const;
  void follow_free_steps(const std::vector<double>& cells);
  void roll_from(int row, std::vector<double>& waiting);
  void gather(const SeatMoves::Arrival& arrival, const std::vector<double>& from,
              std::span<double> row) const;
  void move_first_axis_to_the_back(std::vector<double>& cells) const;

  bool captures_;
  std::span<const SeatMoves* const> axes_;
  CellShape shape_;
  std::size_t row_size_ = 0;
  std::vector<double> unrolled_;  ///< by row: what has still to roll in this turn
  std::vector<double> rolled_;    ///< by row: all that rolls from there in this turn
  std::vector<double> arrived_;   ///< by place
  std::vector<double> one_row_;
  std::vector<double> after_step_;
};

}  // namespace chutes
