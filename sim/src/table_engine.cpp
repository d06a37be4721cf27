// The fast engine on any game. A pool of numbered pieces rolls in step, by look-ups in a table of states
// that takes up to three rolls at once. The table changes the speed and never the counts.
#include <algorithm>
#include <cstring>
#include <memory>
#include <numeric>

#include "engines.h"
#include "roll_stream.h"

namespace chutes {
namespace {

/// Where some rolls lead, in the high bits, above the turns and the rolls that they took, in four bits
/// each. The counts of a round's entries can be added as one byte.
using Entry = std::uint32_t;
constexpr unsigned kCountBits = 8;
constexpr unsigned kTurnShift = 4;
constexpr Entry kCountMask = (1U << kTurnShift) - 1;
static_assert(kRound <= kCountMask && (kMaxSquares * 3) + 1 < (1U << (32 - kCountBits)));

/// One roll. The finish, and the state after it that stands for "stuck", lead to themselves at no cost.
Entry one_roll(const Game& game, State state, int roll_from_least) {
  if (state >= game.finish()) return static_cast<Entry>(state) << kCountBits;
  const Step step = game.step(state, roll_from_least + game.rules().dice);
  const auto to = static_cast<Entry>(game.stuck(step.to) ? game.finish() + 1 : step.to);
  return (to << kCountBits) + (step.ends_turn ? 1U << kTurnShift : 0) + 1;
}

/// A row for each state and a column for each run of rolls. Its entries lead to the start of a row.
struct Table {
  std::size_t rolls = 0;  ///< a look-up; 0 if the game is too large to have a table
  std::uint32_t columns = 1;
  std::vector<Entry> entries;
};

Table make_table(const Game& game, const Dice& dice, std::uint64_t games) {
  // Past these sizes cache misses cost more than a look-up saves.
  constexpr std::uint64_t kMostEntriesForRuns = 200'000;
  constexpr std::uint64_t kMostEntries = 8'000'000;
  constexpr std::uint64_t kEntriesWorthAGame = 8;
  const std::size_t rows = game.finish() + 2;
  const auto range = static_cast<std::uint32_t>(dice.range());
  if (!dice.fit_in_bytes() || rows * range > kMostEntries) return {};

  std::vector<Entry> single(rows * range);
  for (State state = 0; state < static_cast<State>(rows); ++state) {
    if (state < game.finish() && !game.reachable(state)) continue;
    for (int roll = 0; roll < dice.range(); ++roll)
      single[(state * range) + roll] = one_roll(game, state, roll);
  }
  Table table{1, range, single};
  const std::uint64_t most = std::min(kMostEntriesForRuns, games * kEntriesWorthAGame);
  while (table.rolls < 3 && table.columns * range <= 256 && table.entries.size() * range <= most) {
    std::vector<Entry> longer(table.entries.size() * range);
    for (std::size_t at = 0; const Entry entry : table.entries) {
      const Entry* next = &single[std::size_t{entry >> kCountBits} * range];
      for (std::uint32_t roll = 0; roll < range; ++roll)
        longer[at++] = next[roll] + (entry % (1U << kCountBits));
    }
    table = {table.rolls + 1, table.columns * range, std::move(longer)};
  }
  for (Entry& entry : table.entries) entry += ((entry >> kCountBits) * (table.columns - 1)) << kCountBits;
  return table;
}

/// Turns each `kRolls` runs of `width` rolls into one run of columns, in place, eight bytes at a time.
template <std::size_t kRolls>
void combine_rolls(std::uint8_t* rolls, std::size_t width, std::uint64_t range) {
  for (std::size_t run = 0; run < kRound / kRolls; ++run) {
    for (std::size_t at = 0; at < width; at += sizeof(std::uint64_t)) {
      std::uint64_t columns = 0;
      for (std::size_t roll = 0; roll < kRolls; ++roll) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, rolls + (((run * kRolls) + roll) * width) + at, sizeof eight);
        columns = (columns * range) + eight;
      }
      std::memcpy(rolls + (run * width) + at, &columns, sizeof columns);
    }
  }
}

/// The pieces of one seat in a pool of games.
class Pool {
 public:
  void start(std::span<Outcome> outcomes, std::uint32_t row, std::uint32_t finish_row) {
    outcomes_ = outcomes;
    finish_row_ = finish_row;
    playing_ = row < finish_row ? outcomes.size() : 0;
    std::ranges::fill(outcomes, Outcome{});
    std::fill_n(rows_.begin(), outcomes.size(), row);
    std::iota(numbers_.begin(), numbers_.begin() + static_cast<std::ptrdiff_t>(playing_), 0);
  }

  [[nodiscard]] std::size_t playing() const { return playing_; }

  /// Moves each piece by `look_up(row, symbol)` for `runs` runs of symbols, and drops those that end.
  template <class Symbol, class Runs, class LookUp>
  void advance(const Symbol* symbols, Runs runs, LookUp look_up) {
    const std::size_t playing = playing_;
    const std::size_t width = whole_rows(playing);
    const std::uint32_t finish_row = finish_row_;
    Outcome* const outcomes = outcomes_.data();
    std::size_t kept = 0;
    for (std::size_t at = 0; at < playing; ++at) {
      const std::uint16_t number = numbers_[at];
      std::uint32_t row = rows_[number];
      Entry counts = 0;
      for (std::size_t run = 0; run < runs; ++run) {
        const Entry entry = look_up(row, symbols[(run * width) + at]);
        counts += entry;
        row = entry >> kCountBits;
      }
      outcomes[number].rolls += counts & kCountMask;
      outcomes[number].turns += (counts >> kTurnShift) & kCountMask;
      rows_[number] = row;
      numbers_[kept] = number;
      kept += row < finish_row ? 1 : 0;
    }
    playing_ = kept;
  }

  void set_endings() {
    for (std::size_t number = 0; number < outcomes_.size(); ++number) {
      if (rows_[number] == finish_row_) outcomes_[number].ending = Ending::kFinished;
      if (rows_[number] > finish_row_) outcomes_[number].ending = Ending::kStuck;
    }
  }

 private:
  std::span<Outcome> outcomes_;
  std::uint32_t finish_row_ = 0;
  std::size_t playing_ = 0;
  std::array<std::uint32_t, kPoolGames> rows_{};     ///< by the number of the game
  std::array<std::uint16_t, kPoolGames> numbers_{};  ///< of the pieces still playing
};

struct Workspace {
  alignas(kRow) std::array<std::uint8_t, kRound * kPoolGames> rolls{};
  std::vector<std::uint16_t> large_rolls;
  Pool pool;
};

class Mover {
 public:
  Mover(const Game& game, std::uint64_t games)
      : game_(&game), dice_(game.rules()), table_(make_table(game, dice_, games)) {}

  [[nodiscard]] const Dice& dice() const { return dice_; }

  void play(RollStream& stream, std::uint64_t max_rolls, std::span<Outcome> outcomes, Workspace& work) const {
    const State start = game_->stuck(game_->start()) ? game_->finish() + 1 : game_->start();
    work.pool.start(outcomes, start * table_.columns, game_->finish() * table_.columns);
    for (std::uint64_t rolled = 0; work.pool.playing() > 0 && rolled < max_rolls; rolled += kRound) {
      play_round(stream, std::min<std::uint64_t>(kRound, max_rolls - rolled), work);
    }
    work.pool.set_endings();
  }

 private:
  void play_round(RollStream& stream, std::size_t steps, Workspace& work) const {
    const std::size_t size = kRound * whole_rows(work.pool.playing());
    if (!dice_.fit_in_bytes()) {
      work.large_rolls.resize(size);
      stream.fill(work.large_rolls);
      advance_by_rule(work.large_rolls.data(), steps, work.pool);
      return;
    }
    stream.fill(std::span(work.rolls).first(size));
    switch (steps == kRound ? table_.rolls : 0) {
      case 1: advance_by_table<1>(work); break;
      case 2: advance_by_table<2>(work); break;
      case 3: advance_by_table<3>(work); break;
      default: advance_by_rule(work.rolls.data(), steps, work.pool);
    }
  }

  template <std::size_t kRolls>
  void advance_by_table(Workspace& work) const {
    if (kRolls > 1) combine_rolls<kRolls>(work.rolls.data(), whole_rows(work.pool.playing()), dice_.range());
    work.pool.advance(work.rolls.data(), std::integral_constant<std::size_t, kRound / kRolls>(),
                      [entries = table_.entries.data()](std::uint32_t row, std::uint32_t column) {
                        return entries[row + column];
                      });
  }

  template <class Roll>
  void advance_by_rule(const Roll* rolls, std::size_t steps, Pool& pool) const {
    pool.advance(rolls, steps, [&, columns = table_.columns](std::uint32_t row, int roll) {
      if (columns == 1) return one_roll(*game_, static_cast<State>(row), roll);
      const Entry entry = one_roll(*game_, static_cast<State>(row / columns), roll);
      return entry + (((entry >> kCountBits) * (columns - 1)) << kCountBits);
    });
  }

  const Game* game_;
  Dice dice_;
  Table table_;
};

}  // namespace

BlockPlayer table_engine(const Job& job) {
  const Lineup& lineup = *job.lineup;
  const std::uint64_t pieces = job.options->games * lineup.seats();
  const auto own = std::make_shared<const Mover>(lineup.own(), pieces);
  const auto opponent = lineup.dice_differ() ? std::make_shared<const Mover>(lineup.opponent(), pieces) : own;
  return [job, own, opponent](std::uint64_t block, std::size_t games, Tally& tally) {
    const auto mover = [&](int seat) { return seat == job.lineup->own_seat() ? own.get() : opponent.get(); };
    std::vector<RollStream> streams;
    streams.reserve(job.lineup->seats());
    for (int seat = 0; seat < job.lineup->seats(); ++seat) {
      streams.emplace_back(mover(seat)->dice(), job.key(seat, block));
    }
    const auto work = std::make_unique<Workspace>();
    const auto play = [&](int seat, std::span<Outcome> outcomes) {
      mover(seat)->play(streams[seat], job.options->max_rolls, outcomes, *work);
    };
    play_pools(job, games, play, tally);
  };
}

}  // namespace chutes
