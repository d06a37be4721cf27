// One round of the dynamic programme behind the bounds, as a list of backups. A backup gives a node the mean,
// over one die's faces, of other nodes' values. A round is a turn of a race, or a sweep in place.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "optimize/die/problem.h"

namespace chutes {

struct Programme {
  enum class Kind : std::uint8_t {
    kTurns,    ///< the prizes that a piece wins
    kRolls,    ///< minus its mean rolls, in sweeps
    kChances,  ///< its chance of finishing or, under captures, of winning, in sweeps
  };

  /// A node's value in this round or, in a race, on the next turn.
  struct Source {
    int node = 0;
    bool later = false;

    friend auto operator<=>(const Source&, const Source&) = default;
  };
  struct Backup {
    int node = 0;
    bool costs_a_roll = false;
    std::uint8_t rival = 0;  ///< if a rival throws, and not the player: its place in `rivals`, from 1
    std::size_t first_source = 0;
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

  /// A state in which a piece can spend turn after turn, until one of the `exits` is thrown.
  struct Standstill {
    int node = 0;
    std::vector<Outcome> exits;
  };

  /// No backup writes these two; a race that is lost counts as stuck. The other nodes are the states, and
  /// then positions, sums of some dice, and turns being missed.
  static constexpr int kFinish = 0;
  static constexpr int kStuck = 1;

  explicit Programme(const Problem& problem);
  Programme(const Problem& problem, Kind chosen);

  /// By face, or by a rival's outcome.
  [[nodiscard]] std::span<const Source> sources_of(std::size_t at) const {
    const Backup& backup = backups[at];
    return {&sources[backup.first_source], backup.rival == 0 ? faces : chances_of(backup).size()};
  }
  [[nodiscard]] const std::vector<double>& chances_of(const Backup& backup) const {
    return rivals[backup.rival - 1];
  }

  Kind kind;
  std::size_t faces;
  int nodes = 2;
  int start = kStuck;
  std::vector<Backup> backups;
  std::vector<Source> sources;
  std::vector<Wait> waits;   ///< their nodes have no backups, and are read only on the turn before
  std::vector<Pass> passes;  ///< in turns, each after all that it needs of the same turn
  std::vector<std::vector<double>> rivals;  ///< the chances of their outcomes
  std::vector<Standstill> standstills;      ///< for Kind::kChances

  /// If every rival can get stuck, the prizes never fall to 0. Turns are then followed only while they fall,
  /// and these sweeps give the chance of finishing later.
  std::unique_ptr<const Programme> tail;
  /// For each node in which a turn can begin or be missed, its state's node here and in the tail.
  std::vector<int> state_nodes;
};

/// By node: a chance that no die of the box beats. It is 1 but where the cap cuts a standstill short.
std::vector<double> highest_hopes(const Problem& problem, const Programme& programme, const Box& box);

/// Being stuck costs infinitely many rolls. Any finite stand-in keeps a bound true, and a modest one keeps
/// rounding small.
inline double rolls_if_stuck(double target_rolls) { return 100 * std::min(target_rolls, 1e100); }

}  // namespace chutes
