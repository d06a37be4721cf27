// What one command found on one board, in a form that can be stored, sent and shown.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "bytes.h"
#include "chutes/chutes.h"

namespace chutes::cli {

/// Things that a user should be warned of, each a bit of Digest::cautions.
enum class Caution : std::uint8_t {
  kCutGames,
  kTooLarge,
  kTooSmall,
  kCappedDistribution,
  kUnresolvedRace,
  kTestsLeftOut,
  kImprecise,
  kKinds
};

/// The few figures that summaries and rows of many boards need.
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
  std::vector<double> weights;  ///< of the best die
  double value = kUndefined;
  double fair_value = kUndefined;
  bool proven = false;
  std::uint32_t cautions = 0;

  [[nodiscard]] bool has(Caution caution) const {
    return ((cautions >> static_cast<unsigned>(caution)) & 1U) != 0;
  }
  void note(Caution caution, bool applies) { cautions |= applies ? 1U << static_cast<unsigned>(caution) : 0; }
  [[nodiscard]] double mean() const { return std::isnan(exact_mean) ? sampled_mean : exact_mean; }
};

auto members(Is<Digest> auto& d) {
  return std::tie(d.index, d.squares, d.status, d.min_rolls, d.exact_mean, d.log10_mean, d.turns_mean,
                  d.sampled_mean, d.sampled_se, d.games, d.win, d.p_value, d.agree, d.weights, d.value,
                  d.fair_value, d.proven, d.cautions);
}

/// What only a full description of the board, for people, needs.
struct Illustration {
  std::uint64_t first = 0;  ///< bin b holds games of first + b x width rolls, and the width - 1 after that
  std::uint64_t width = 1;
  std::vector<double> exact;  ///< shares of all games; either may be empty
  std::vector<double> sampled;
  std::vector<double> rolls_left;  ///< by square; empty if the board is too large to draw
  std::vector<Square> traps;
  std::vector<std::string> remedies;  ///< flags that would make the board certain
};

auto members(Is<Illustration> auto& i) {
  return std::tie(i.first, i.width, i.exact, i.sampled, i.rolls_left, i.traps, i.remedies);
}

struct Record {
  Digest digest;
  std::string fields;  ///< the board's JSON object
  Illustration illustration;
};

auto members(Is<Record> auto& record) { return std::tie(record.digest, record.fields, record.illustration); }

}  // namespace chutes::cli
