// Finds a board whose figures are as wanted, by moving the jumps of another.
#pragma once

#include <limits>

#include "chutes/simulate.h"
#include "chutes/solve.h"

namespace chutes {

enum class AimKind : std::uint8_t { kTarget, kAtMost, kAtLeast, kMinimize, kMaximize };

struct Aim {
  std::string field;  ///< a numeric column of solve's CSV, such as "race.rounds.mean"
  AimKind kind = AimKind::kTarget;
  double wanted = kUndefined;  ///< not used to minimise or maximise
};

/// About a minute's worth on one core. It is counted work, so it is the same on every machine.
inline constexpr std::uint64_t kUsualDesignBudget = std::numeric_limits<std::uint64_t>::max();

struct DesignOptions {
  std::vector<Aim> aims;          ///< at most one of them minimises or maximises
  std::vector<Square> keep = {};  ///< the starts of jumps that must stay
  bool afresh = false;      ///< only the first board's counts matter; otherwise as few jumps move as will do
  double tolerance = 1e-3;  ///< relative, for targets; limits have none
  std::uint64_t budget = kUsualDesignBudget;  ///< the most boards to solve
  std::uint64_t seed = 0;
  std::uint64_t board_index = 1;  ///< keeps apart the designs of one seed
  SolveOptions solve = {};        ///< the players and the cap, and what Design::exact has beyond the aims
  /// The numbers of players for which every aim must hold. The first takes the place of that in `solve`.
  std::vector<int> for_players = {};
};

struct AimOutcome {
  Aim aim;
  double got = kUndefined;
  bool met = false;
  std::optional<int> players = {};
  double se = kUndefined;  ///< of `got`, if it comes from sampled games
};

/// Starts, as in Players, that make a race fairer.
struct EvenStarts {
  std::vector<Square> starts;
  double edge = kUndefined;
  double se = kUndefined;  ///< if the edge comes from sampled games
};

struct Design {
  Board board{1, {}};               ///< the best that meets the aims, or else the nearest
  bool met = false;                 ///< every aim is, and every piece is certain to finish
  std::vector<AimOutcome> targets;  ///< each aim, for each number of players
  Solution exact;                   ///< without a race that would take long
  std::uint64_t steps = 0;
  bool interrupted = false;                  ///< by Control::should_wrap_up
  std::optional<JumpChanges> changes = {};   ///< from the first board, unless the design was afresh
  std::optional<Sample> sampled = {};        ///< the race that `exact` lacks, if an aim needs it
  std::vector<EvenStarts> even_starts = {};  ///< where race.edge is too high, or is minimised
};

/// The board keeps its special squares, and its counts of snakes and of ladders. A jump that is moved neither
/// starts on another's end nor ends on another's start. The result is the same on any number of threads.
/// Throws Error on an unknown field, on aims that contradict each other and, under the usual budget, on an
/// aim that no board can meet.
Design design(const Game& first, const DesignOptions& options, const Control& control = {});

}  // namespace chutes
