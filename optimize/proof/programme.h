// One round of the dynamic programme behind the bounds, as a list of backups. A backup gives a node the mean,
// over one die's faces, of other nodes' values. A round is a turn of a race, or a sweep for the mean rolls.
#pragma once

#include <span>
#include <vector>

#include "optimize/die/problem.h"

namespace chutes {

struct Programme {
  /// A node's value in this round or, in a race, on the next turn.
  struct Source {
    int node = 0;
    bool later = false;

    friend auto operator<=>(const Source&, const Source&) = default;
  };
  struct Backup {
    int node = 0;
    bool costs_a_roll = false;
  };
  /// Backups `first` up to `end`. Those of a pass that loops depend on one another, so it may be repeated.
  struct Pass {
    std::size_t first = 0;
    std::size_t end = 0;
    bool loops = false;
  };

  /// A long wait in a race. On each turn `node` has the value that `source` has so many `turns` later.
  struct Wait {
    int node = 0;
    int source = 0;
    int turns = 0;
  };

  /// No backup writes these two. The other nodes are states, sums of some dice, and turns being missed.
  static constexpr int kFinish = 0;
  static constexpr int kStuck = 1;

  explicit Programme(const Problem& problem);

  /// By face.
  [[nodiscard]] std::span<const Source> sources_of(std::size_t backup) const {
    return {&sources[backup * faces], faces};
  }

  std::size_t faces;
  int nodes = 2;
  int start = kStuck;
  std::vector<Backup> backups;
  std::vector<Source> sources;
  std::vector<Wait> waits;   ///< their nodes have no backups, and are read only on the turn before
  std::vector<Pass> passes;  ///< in a race, each after all that it needs of the same turn
};

/// Being stuck costs infinitely many rolls. Any finite stand-in keeps a bound true, and a modest one keeps
/// rounding small.
inline double rolls_if_stuck(double target_rolls) { return 100 * std::min(target_rolls, 1e100); }

}  // namespace chutes
