// Solves boards for just what the aims need, and counts the work.
#pragma once

#include "optimize/design/aims.h"

namespace chutes {

/// Work is counted in estimated nanoseconds of one core, so that budgets do not depend on the machine.
inline constexpr double kWorkASecond = 1e9;

/// Of making a game and solving it for its means.
double work_of_means(const Game& game);

struct Verdict {
  std::vector<Reading> readings;
  /// Above 0 if some piece is not certain to finish, and larger the more squares can trap it.
  std::size_t traps = 0;
  double work = 0;
};

class Judge {
 public:
  /// The arguments must outlive it. Throws Error if the aims need a race that is too large.
  Judge(const Game& first, const DesignOptions& options, const Aims& aims, const Control& control);

  /// Whether the aims need the joint chain, so that `rough` differs from `exact`, and is far quicker.
  [[nodiscard]] bool is_dear() const { return is_dear_; }
  /// What solving one board holds.
  [[nodiscard]] double bytes() const { return bytes_; }

  [[nodiscard]] Verdict exact(const Board& board, const Control& control) const;
  /// As though the pieces never met. Its figures move with the exact ones.
  [[nodiscard]] Verdict rough(const Board& board, const Control& control) const;

  /// All that is reported of the board that was chosen.
  [[nodiscard]] Design report(const Board& board, const Control& control) const;

 private:
  [[nodiscard]] Verdict judge(const Board& board, bool jointly, const Control& control) const;
  [[nodiscard]] std::size_t traps_of(const Game& game, const Control& control) const;

  const Rules* rules_;
  const Aims* aims_;
  SolveOptions apart_;  ///< for the aims, without the joint chain
  SolveOptions in_full_;
  Players players_;
  bool is_dear_;
  double bytes_;
};

}  // namespace chutes
