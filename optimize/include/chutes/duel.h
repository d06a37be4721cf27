// Two players each load their die, in secret, and keep it for the game. Seat 1's score is its chance of
// winning, plus half the chance that nobody does.
#pragma once

#include <array>

#include "chutes/optimize.h"

namespace chutes {

struct DuelOptions {
  double min_weight = 0;  ///< these three are as in OptimizeOptions, for both players
  double max_weight = 1;
  double unnoticed = 0;
  double tolerance = 1e-4;                         ///< the absolute gap that counts as proven
  std::uint64_t proof_budget = kUsualProofBudget;  ///< the most regions to examine in all; 0 skips the proof
  /// The cap, the two seats' starts, and the games that check the result.
  SimulateOptions simulation = {.players = {.count = 2}};
};

struct PickedDie {
  double chance = 0;  ///< that the player picks it
  std::vector<double> weights;
};

/// The likeliest die first.
using Strategy = std::vector<PickedDie>;

struct SampledDuel {
  std::uint64_t games = 0;
  double value = kUndefined;  ///< seat 1's mean score
  double se = kUndefined;
};

struct Duel {
  std::array<Strategy, 2> strategies;  ///< an equilibrium, or the nearest to one that was found
  double value = kUndefined;           ///< seat 1's exact score under them
  double fair_value = kUndefined;      ///< with fair dice
  double low = kUndefined;             ///< seat 1's strategy scores at least this against any allowed die
  double high = kUndefined;            ///< seat 2's strategy holds any allowed die to this
  bool proven = false;                 ///< both are within the tolerance of `value`
  std::uint64_t regions = 0;           ///< examined by the proofs
  std::optional<SampledDuel> sampled;
  bool interrupted = false;  ///< by Control::should_wrap_up, so nothing was simulated
  ProofStop stop = ProofStop::kBudget;
};

/// The dice have as many faces as the game's; its weights are not used. The result is the same on any number
/// of threads. Throws Error on bounds that no die can meet, on captures, and unless there are two players.
Duel duel(const Game& game, const DuelOptions& options = {}, const Control& control = {});

}  // namespace chutes
