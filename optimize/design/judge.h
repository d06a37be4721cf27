// Reads a board's figures for every number of players, and counts the work.
#pragma once

#include "optimize/design/preferences.h"
#include "optimize/design/table_judge.h"

namespace chutes {

struct Verdict {
  std::vector<Reading> readings;
  /// Above 0 if some piece is not certain to finish, and larger the more squares can trap it.
  std::size_t traps = 0;
  double shortfall = 0;  ///< from the preferences
  double work = 0;
};

/// A board always gets the same verdict.
class Judge {
 public:
  /// The arguments must outlive it. Throws Error if the aims need a race that is too large.
  Judge(const Game& first, const DesignOptions& options, const Aims& aims, const Control& control);

  /// Whether the pieces must be played together, so that `rough` differs from `true_verdict`, and is far
  /// quicker.
  [[nodiscard]] bool is_dear() const { return uses(RaceMethod::kJoint) || uses(RaceMethod::kSampled); }
  [[nodiscard]] bool uses(RaceMethod method) const {
    return std::ranges::count(tables_, method, &TableJudge::method) > 0;
  }
  /// What solving one board holds.
  [[nodiscard]] double bytes() const { return bytes_; }

  /// Games are played only until they show that an aim is missed.
  [[nodiscard]] Verdict true_verdict(const Board& board, const Control& control) const;
  /// As though the pieces never met. Its figures move with the true ones.
  [[nodiscard]] Verdict rough(const Board& board, const Control& control) const;

  /// All that is reported of the board that was chosen.
  [[nodiscard]] Design report(const Board& board, const Control& control) const;

 private:
  /// Gives a solution for each table, unless there are traps.
  Verdict rough(const Game& game, std::vector<Solution>& solutions, const Control& control) const;
  /// By the games that would be reported, so that no board is chosen only to miss there.
  void confirm(const Game& game, Verdict& verdict, const Control& control) const;
  void read(const Game& game, const RaceFindings& found, const TableJudge& table,
            std::vector<Reading>& readings) const;
  [[nodiscard]] std::size_t traps_of(const Game& game, const Control& control) const;

  const Rules* rules_;
  const Aims* aims_;
  Preferences preferences_;
  std::vector<TableJudge> tables_;
  double bytes_;
};

}  // namespace chutes
