// The integer counts that every engine fills. Tallies add up in any order.
#pragma once

#include <cstdint>
#include <vector>

#include "base/bytes.h"
#include "chutes/simulate.h"

namespace chutes {

/// Entry k counts the cases of exactly k. It has no zeros at its end.
using Histogram = std::vector<std::uint64_t>;

struct Tally {
  std::uint64_t games = 0;
  std::uint64_t stuck = 0;
  std::uint64_t cut = 0;
  Histogram rolls;
  Histogram turns;       ///< empty if turns are rolls
  Histogram race_turns;  ///< of races with a winner; the length also tells the winner's seat
  Histogram places;      ///< entry seat x players + place, both from 0
  std::uint64_t no_winner = 0;
  std::uint64_t unresolved = 0;

  Tally& operator+=(const Tally& other);
  friend bool operator==(const Tally&, const Tally&) = default;
};

auto members(Is<Tally> auto& t) {
  return std::tie(t.games, t.stuck, t.cut, t.rolls, t.turns, t.race_turns, t.places, t.no_winner,
                  t.unresolved);
}

/// Every engine's blocks of games divide this, so work may be shared out in its multiples.
inline constexpr std::uint64_t kLargestBlock = std::uint64_t{1} << 16U;

/// Plays games `first` up to `options.games` of a simulation, or fewer if it reaches its precision.
/// `first` is a multiple of kLargestBlock, and is 0 for Engine::kCohort and for a precision.
Tally play_games(const Game& game, const SimulateOptions& options, std::uint64_t first,
                 const Control& control);

Sample summarize(const Game& game, const SimulateOptions& options, const Tally& tally);

/// Throws Error if the options are out of range on any board.
void check_options(const SimulateOptions& options);

/// The winners' turns, from `Tally::race_turns`.
Histogram race_rounds(const Tally& tally, int players);

std::uint64_t total(const Histogram& histogram);

/// Whether the tally has reached `precision`.
bool is_precise(const Tally& tally, double precision);

}  // namespace chutes
