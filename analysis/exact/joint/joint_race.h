// Races whose pieces must be followed together: the joint chain, pushed forward a turn at a time.
#pragma once

#include "analysis/exact/joint/turn.h"
#include "chutes/solve.h"

namespace chutes {

/// A race with long waits is quicker for giving no more than this of its rounds and turns.
enum class RoundsWanted : std::uint8_t { kNothing, kSpread, kDistribution };

struct JointOptions {
  std::uint64_t max_rounds = kDefaultMaxRolls;
  bool later_places = false;  ///< plays on after the first finish
  bool counts_captures = false;
  bool counts_lead_changes = false;
  double tolerance = 1e-14;  ///< stops once the races still open are this share of those won
  RoundsWanted rounds = RoundsWanted::kDistribution;

  /// Up to the first finish.
  [[nodiscard]] CellShape cell_shape(int seats) const {
    const int captures_at = counts_captures ? 1 : 0;
    return {counts_lead_changes ? seats + 1 : 1, captures_at, counts_lead_changes ? captures_at + 1 : 0};
  }
};

/// Whether two pieces are left, on a board with long waits. The positions in which both wait then get no
/// cells.
bool sets_waits_aside(const Match& from);

/// All that a solution needs from the joint chain.
JointOptions joint_options(const Lineup& lineup, const SolveOptions& options);

/// From where the match stands, between two turns. Its next finish counts as the win, and its round as the
/// first.
Race solve_joint_race(const Match& from, const JointOptions& options, const Control& control);

/// Estimates, made without building anything.
struct JointSize {
  double positions = 1;  ///< of the pieces, whoever is to move
  double bytes = 0;
  double steps_a_round = 0;  ///< multiplications, if every position has a cell
  double share_with_cells = 1;
};

/// For the seats that are playing.
JointSize joint_size(const Match& from, const JointOptions& options);

/// Throws Error, naming `simulate`, if these options need a joint chain that is too large or too slow.
void check_race_size(const Lineup& lineup, const SolveOptions& options, const Control& control);

}  // namespace chutes
