// The best loaded die: a search with NLopt, then a proof by branch and bound.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "chutes/simulate.h"

namespace chutes {

inline constexpr int kMaxOptimizedFaces = 20;
/// As a proof's budget: the regions that one ordinary core examines in about half a minute. The work is
/// counted and not timed, so every run gives the same result.
inline constexpr std::uint64_t kUsualProofBudget = UINT64_MAX;

enum class Objective : std::uint8_t {
  kWin,   ///< the highest chance that the player's seat wins the race
  kRolls  ///< the least mean rolls, which is infinite for a die that can get stuck
};

struct OptimizeOptions {
  Objective objective = Objective::kWin;
  double min_weight = 0;  ///< bounds on every face's chance
  double max_weight = 1;
  double tolerance = 1e-4;                         ///< the relative gap that counts as proven
  std::uint64_t proof_budget = kUsualProofBudget;  ///< the most regions to examine; 0 skips the proof
  /// The race, the cap, and the games that check the winner, which may be none. Opponents throw a fair die by
  /// default, and Objective::kWin needs at least two players. Only a search of sampled games depends on the
  /// seed.
  SimulateOptions simulation = {.players = {.count = 2}};
  double unnoticed = 0;  ///< allow only dice whose `throws_to_notice` is at least this
};

struct RatedDie {
  std::vector<double> weights;  ///< they sum to 1
  double value = kUndefined;
  double se = kUndefined;  ///< of a value from sampled games; undefined if it is exact
};

/// Why a proof stopped short of its tolerance.
enum class ProofStop : std::uint8_t {
  kBudget,   ///< or it did not stop short
  kStalled,  ///< more work would not lower the bound
  kMemory    ///< Control::max_memory
};

struct Optimum {
  std::optional<RatedDie> best;       ///< empty if no die was found that can win, or that has a finite mean
  bool every_face_set_tried = false;  ///< if so, an empty `best` means that there is none
  double fair_value = kUndefined;
  double bound = kUndefined;               ///< no allowed die does better
  bool proven = false;                     ///< `best` is within the tolerance of `bound`
  std::uint64_t regions = 0;               ///< examined by the proof
  std::vector<RatedDie> local_optima;      ///< up to ten others, best first
  double value_if_imperfect = kUndefined;  ///< of 99% the best die and 1% a fair one
  std::optional<Sample> sampled;           ///< the best die, simulated
  /// No watcher who wrongly accuses at most 5% of fair dice is sure to catch the best die in fewer throws, on
  /// average. Infinite for a fair die.
  double throws_to_notice = kUndefined;
  bool interrupted = false;  ///< by Control::should_wrap_up, so nothing was simulated
  ProofStop stop = ProofStop::kBudget;
  double fair_value_se = kUndefined;  ///< if the values are sampled
};

/// Searches the dice that have as many faces as the game's; its weights are not used. The result is the
/// same on any number of threads. A race with captures whose joint chain is large is searched by sampled
/// games, and has no proof. Objective::kRolls concerns a piece alone. Throws Error on bounds that no die can
/// meet.
Optimum optimize(const Game& game, const OptimizeOptions& options = {}, const Control& control = {});

}  // namespace chutes
