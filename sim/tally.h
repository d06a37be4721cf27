// The integer counts that every engine fills. Tallies add up in any order.
#pragma once

#include <cstdint>
#include <vector>

#include "base/bytes.h"
#include "chutes/simulate.h"

namespace chutes {

/// Entry k counts the cases of exactly k. It has no zeros at its end.
using Histogram = std::vector<std::uint64_t>;

/// What only races that are played with all pieces on one board have.
struct TableTally {
  Histogram captures;  ///< both over races with a winner
  Histogram lead_changes;
  std::uint64_t endless = 0;    ///< among the unresolved
  std::uint64_t cut_short = 0;  ///< races in which the cap came into play, before or after the first finish

  friend bool operator==(const TableTally&, const TableTally&) = default;
};

auto growing_members(Is<TableTally> auto& t) {
  return std::tie(t.captures, t.lead_changes, t.endless, t.cut_short);
}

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
  TableTally table;

  Tally& operator+=(const Tally& other);
  friend bool operator==(const Tally&, const Tally&) = default;
};

/// The fields of 1.0.0. `table` is packed after all else, so that states saved without it still load.
auto members(Is<Tally> auto& t) {
  return std::tie(t.games, t.stuck, t.cut, t.rolls, t.turns, t.race_turns, t.places, t.no_winner,
                  t.unresolved);
}

std::string store(const Tally& tally);
Tally restore_tally(std::string_view bytes);

/// Every engine's blocks of games divide this, so work may be shared out in its multiples.
inline constexpr std::uint64_t kLargestBlock = std::uint64_t{1} << 16U;

/// That of these games.
std::uint64_t games_a_block(const Game& game, const SimulateOptions& options, const Control& control);

/// Hears of the games so far, several times a second. Returning false ends the play with just those.
using BatchWatcher = std::function<bool(const Tally&)>;

/// Plays games `first` up to `options.games` of a simulation, or fewer if it reaches its precision.
/// `first` is a multiple of their block, and is 0 for Engine::kCohort and for a precision.
Tally play_games(const Game& game, const SimulateOptions& options, std::uint64_t first,
                 const Control& control, const BatchWatcher& watcher = {});

Sample summarize(const Game& game, const SimulateOptions& options, const Tally& tally);

/// Throws Error if the options are out of range on any board.
void check_options(const SimulateOptions& options);

/// The winners' turns, from `Tally::race_turns`.
Histogram race_rounds(const Tally& tally, int players);

std::uint64_t total(const Histogram& histogram);

/// Whether the tally has reached the precision of the options.
bool is_precise(const Tally& tally, const SimulateOptions& options);

/// Of the cases, with no mean unless there is one, and no sd unless there are two.
Spread spread_of(const Histogram& histogram);

}  // namespace chutes
