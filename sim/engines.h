// What the engines have in common.
#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "base/sizes.h"
#include "base/stage.h"
#include "base/stream_key.h"
#include "game/lineup.h"
#include "game/states.h"
#include "sim/dice_cup.h"
#include "sim/roll_stream.h"
#include "sim/tally.h"

namespace chutes {

/// Tables take a roll as its outcome, and a ByteBoard as its distance from the least roll.
enum class Marks : std::uint8_t { kOutcomes, kDistances };

/// One simulation. It refers to its caller's arguments.
struct Job {
  const Lineup* lineup;
  const SimulateOptions* options;
  const Control* control;
  const Kernels* kernels = nullptr;  ///< for the fast engine; they may change between blocks

  [[nodiscard]] StreamKey key(int seat, std::uint64_t block) const {
    return {options->seed, Purpose::kGames, options->board_index, static_cast<std::uint64_t>(seat), block};
  }

  [[nodiscard]] RollStream stream(Dice dice, int seat, std::uint64_t block,
                                  Marks marks = Marks::kOutcomes) const {
    if (marks == Marks::kDistances) dice.count_from_the_least_roll();
    return {dice, key(seat, block), *kernels};
  }

  /// These two give each seat's source of rolls in a block.
  [[nodiscard]] std::vector<RollStream> streams(std::uint64_t block, Marks marks = Marks::kOutcomes) const {
    std::vector<RollStream> all;
    all.reserve(lineup->seats());
    for (int seat = 0; seat < lineup->seats(); ++seat)
      all.push_back(stream(dice_of(lineup->game(seat)), seat, block, marks));
    return all;
  }
  [[nodiscard]] std::vector<DiceCup> cups(std::uint64_t block) const {
    std::vector<DiceCup> all;
    all.reserve(lineup->seats());
    for (int seat = 0; seat < lineup->seats(); ++seat)
      all.emplace_back(dice_of(lineup->game(seat)), key(seat, block));
    return all;
  }

  /// Throws Cancelled if the caller says so.
  void check_in() const { report_if_due(*control, {"games", 0, static_cast<double>(options->games)}); }

  /// The same, now and then, for pieces that have each rolled so often.
  void check_in_after(std::uint64_t rolled) const {
    constexpr std::uint64_t kRollsBetween = 64 * kRound;
    if (rolled % kRollsBetween == 0 && rolled > 0) check_in();
  }

  /// The rolls of the next round, within the cap.
  [[nodiscard]] std::size_t steps_after(std::uint64_t rolled) const {
    return as_size(std::min<std::uint64_t>(kRound, options->max_rolls - rolled));
  }

  /// Adds `cases` to entry `k`, if the memory limit lets the histogram grow that far.
  void count(Histogram& histogram, std::uint64_t k, std::uint64_t cases = 1) const {
    if (k >= histogram.size()) [[unlikely]] {
      if (cases == 0) return;
      grow(histogram, k + 1);
    }
    histogram[as_size(k)] += cases;
  }

  [[gnu::noinline]] void grow(Histogram& histogram, std::uint64_t size) const {
    constexpr double kBytesAnEntry = 96;  // for the copies that its users make and store
    require_memory(*control, kBytesAnEntry * static_cast<double>(size - 1),
                   "the histogram of games this long");
    histogram.resize(as_size(size));
  }

  template <class Number>
  void count_each(Histogram& histogram, std::span<const Number> cases) const {
    Number most = 0;
    for (const Number k : cases) most = std::max(most, k);
    if (cases.empty()) return;
    count(histogram, most);
    --histogram[most];
    for (std::uint64_t* const cells = histogram.data(); const Number k : cases) ++cells[k];
  }
};

/// A rough idea of a piece's rolls, from a few games that depend on the game alone.
struct Pilot {
  static constexpr std::uint64_t kGames = 16;
  std::uint64_t mean_rolls = 1;
  std::uint64_t most_rolls = 1;
};

Pilot play_pilot(const Game& game, std::uint64_t max_rolls);

/// A power of two that keeps a block well under a second, so that long games too are shared among
/// threads and checkpointed.
std::uint64_t games_a_block(const Job& job);

/// Adds `games` games, from the streams of `block`, to a tally. Safe to call from several threads.
using BlockPlayer = std::function<void(std::uint64_t block, std::size_t games, Tally& tally)>;

BlockPlayer reference_engine(const Job& job);
/// One player, plain rules, and a game that fits in bytes.
bool suits_byte_engine(const Lineup& lineup);
BlockPlayer byte_engine(const Job& job);
BlockPlayer pool_engine(const Job& job);
/// The fast engine, with captures and no count of leads, under plain rules, on a board that fits
/// in bytes and has no trap.
bool suits_capture_engine(const Lineup& lineup, const SimulateOptions& options);
BlockPlayer capture_engine(const Job& job);
/// The fast engine, for any pieces that share a table, unless the board is huge.
bool suits_lane_engine(const Lineup& lineup, const SimulateOptions& options);
BlockPlayer lane_engine(const Job& job);
/// The fast or the reference engine, for any pieces that share a table.
BlockPlayer race_engine(const Job& job);

/// `games` games at once, from the streams of `block`.
Tally play_cohort(const Job& job, std::uint64_t block, std::uint64_t games);

}  // namespace chutes
