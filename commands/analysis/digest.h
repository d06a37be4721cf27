// The few figures of a board's result that summaries, warnings and rows of many boards need.
#pragma once

#include <cmath>
#include <vector>

#include "app/request.h"
#include "fields/field.h"

namespace chutes {

/// Things that a user should be warned of, each a bit of Digest::cautions.
enum class Caution : std::uint8_t {
  kCutGames,
  kTooLarge,
  kTooSmall,
  kCappedDistribution,
  kUnresolvedRace,
  kTestsLeftOut,
  kImprecise,
  kEndlessRace,
  kInterrupted,
  kMissedAim,
  kNoWinFraction,
  kFewRaces,
  kLevelOptions,
  kKinds
};

struct Digest {
  std::uint64_t index = 0;
  Square squares = 0;
  Status status = Status::kUnsolvable;
  std::uint64_t min_rolls = 0;
  double exact_mean = kUndefined;  ///< rolls, over the games that finish
  double log10_mean = kUndefined;
  double turns_mean = kUndefined;
  double sampled_mean = kUndefined;
  double sampled_se = kUndefined;
  std::uint64_t games = 0;
  double win = kUndefined;  ///< of the player's seat: exact if known, else sampled
  double p_value = kUndefined;
  bool agree = true;
  std::vector<double> weights;  ///< of the best die; in a duel, of seat 1's likeliest
  double value = kUndefined;
  double fair_value = kUndefined;
  bool proven = false;
  std::uint32_t cautions = 0;
  double rounds_mean = kUndefined;  ///< these two are of a race: exact if known, else sampled
  double edge = kUndefined;
  std::string missed = {};           ///< what a design misses, and by how much
  double beats_greedy = kUndefined;  ///< these two are of best play, as in Skill
  double beats_random = kUndefined;
  /// These standard errors are undefined where their figures are exact.
  double value_se = kUndefined;
  double fair_value_se = kUndefined;
  double turns_se = kUndefined;
  double win_se = kUndefined;
  double rounds_se = kUndefined;
  double edge_se = kUndefined;

  [[nodiscard]] bool has(Caution caution) const {
    return ((cautions >> static_cast<unsigned>(caution)) & 1U) != 0;
  }
  void note(Caution caution, bool applies) { cautions |= applies ? 1U << static_cast<unsigned>(caution) : 0; }
  [[nodiscard]] double mean() const { return std::isnan(exact_mean) ? sampled_mean : exact_mean; }
};

CHUTES_STORED(Digest, index, squares, status, min_rolls, exact_mean, log10_mean, turns_mean, sampled_mean,
              sampled_se, games, win, p_value, agree, weights, value, fair_value, proven, cautions,
              rounds_mean, edge, missed, beats_greedy, beats_random, value_se, fair_value_se, turns_se,
              win_se, rounds_se, edge_se)

/// Where both are added, the solution comes last.
void add_to_digest(const Sample& sample, const Request& request, Digest& digest);
void add_to_digest(const Solution& solution, const Request& request, Digest& digest);

/// The mean rolls of finished games, even past 1e308, and with their error if they are sampled.
std::string mean_rolls(const Digest& digest);

/// Whether noise alone could well put the highest of so many sampled figures this far above the lowest.
bool is_noise(double range, double se, int figures);
std::string edge_text(double edge, double se, int players);

/// Whether so many cases leave enough on both sides of the quantile to place it.
inline bool resolves(double cases, double share) { return cases * std::min(share, 1 - share) >= 5; }

}  // namespace chutes
