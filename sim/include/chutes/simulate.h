// Monte Carlo: plays games and counts how they end.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "chutes/game.h"
#include "chutes/race.h"

namespace chutes {

inline constexpr std::uint64_t kMaxGames = 1'000'000'000'000'000;

enum class Engine : std::uint8_t {
  kFast,       ///< plays every game, on vector kernels
  kReference,  ///< plays every game, with Boost.Random and no tables
  kCohort      ///< moves counts of games; one player only, and no turns unless they are rolls
};

struct SimulateOptions {
  std::uint64_t games = 1'000'000;
  std::uint64_t seed = 0;
  std::uint64_t board_index = 1;  ///< boards that share a seed get their own games by their index
  Engine engine = Engine::kFast;
  std::uint64_t max_rolls = kDefaultMaxRolls;  ///< a piece still playing after so many is cut
  /// Above 0: stop before `games` once 10,000 have finished and the interval of the mean rolls (under
  /// captures, rounds) reaches no further than this to either side.
  double precision = 0;
  Players players = {};
  bool leads = false;  ///< fill Race::lead_changes
};

/// The rolls or turns of the games that finished.
struct SampledLength {
  double mean = kUndefined;  ///< defined if the board is certain and no game was cut
  double mean_if_finished = kUndefined;
  double sd = kUndefined;
  double se = kUndefined;  ///< of the mean
  double ci95_low = kUndefined;
  double ci95_high = kUndefined;
  std::optional<std::uint64_t> min;
  std::optional<std::uint64_t> max;
  std::vector<std::uint64_t> histogram;  ///< entry k: the games that finished in exactly k
  double sd_se = kUndefined;             ///< the standard error of `sd`
};

struct Sample {
  Status status = Status::kUnsolvable;
  std::uint64_t games = 0;  ///< finished + stuck + cut
  std::uint64_t finished = 0;
  std::uint64_t stuck = 0;
  std::uint64_t cut = 0;
  SampledLength rolls;
  std::optional<SampledLength> turns;
  std::optional<Race> race;                  ///< with two or more players
  std::vector<double> win_se;                ///< the standard errors of `race->win`
  std::optional<bool> precision_met;         ///< if a precision was asked for
  std::optional<SampledLength> rounds = {};  ///< of the races that have a winner
  /// Under captures `finished`, `stuck` and `cut` count races with a winner, with none and unresolved, and
  /// `rolls` and `turns` are empty.
  bool counts_races = false;
  /// The standard errors of the race's figures of these names. An edge is the largest of several differences,
  /// so noise alone makes it about as large as its error, or with many seats a few times that.
  double edge_se = kUndefined;
  double captures_se = kUndefined;
  double lead_changes_se = kUndefined;
};

/// The same arguments give the same counts on any number of threads and, but for Engine::kCohort, on any
/// processor. Throws Error on options that are out of range.
Sample simulate(const Game& game, const SimulateOptions& options = {}, const Control& control = {});

}  // namespace chutes
