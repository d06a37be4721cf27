#include "sim/state_table.h"

#include <bit>

#include "game/states.h"

namespace chutes {
namespace {

// Past these sizes cache misses cost more than a look-up saves.
constexpr std::uint64_t kMostEntriesForRuns = 200'000;
constexpr std::uint64_t kMostEntries = 8'000'000;
constexpr std::uint64_t kEntriesWorthAPiece = 8;

/// The longest run whose columns fit in a byte, and whose table is worth making.
std::size_t longest_run(std::uint64_t rows, std::uint64_t range, std::uint64_t entries_wanted) {
  constexpr std::size_t kLongestRun = 3;
  constexpr std::uint64_t kMostColumns = 256;
  const std::uint64_t most_entries = std::min(kMostEntriesForRuns, entries_wanted);
  std::size_t run = 1;
  for (std::uint64_t columns = range * range; run < kLongestRun; columns *= range, ++run) {
    if (columns > kMostColumns || rows * columns > most_entries) break;
  }
  return run;
}

}  // namespace

StateTable::StateTable(const Game& game, const Dice& dice, std::uint64_t pieces)
    : range_(dice.range()), count_bits_(std::bit_width(kOneTurn * kRound * game.states().most_turns())) {
  const std::uint64_t rows = stuck_state(game) + 1;
  if (rows > (std::uint64_t{1} << (32 - kCountBits))) {
    throw Error("these rules give this board too many states for the fast engine; use --engine reference",
                {"engine"});
  }
  const bool can_overlap = game.states().keep_to(kPlainRules);
  const std::uint64_t most_entries = std::min(kMostEntries, std::uint64_t{1} << (32 - count_bits_));
  const bool too_large = !can_overlap && rows * range_ > most_entries;
  if (!dice.fit_in_bytes() || too_large) return;

  const std::size_t run = longest_run(rows, range_, std::min(most_entries, pieces * kEntriesWorthAPiece));
  // Near the end a roll may overshoot and stay, so its result depends on the square too.
  if (can_overlap && run == 1) overlapping_ = std::max(game.finish() - (dice.count * dice.faces), 0);
  list_single_rolls(game);
  if (run > 1) {
    const std::vector<PackedPiece> single_rolls = entries_;
    while (run_ < run) lengthen_runs(single_rolls);
  }
  for (PackedPiece& listed : entries_) listed = entry(row_of(listed >> count_bits_), counts_in(listed));
}

double StateTable::most_bytes(const Game& game, std::uint64_t pieces) {
  const std::uint64_t rows = stuck_state(game) + 1;
  const std::uint64_t range = Dice(game.rules()).range();
  const std::uint64_t for_runs = std::min(kMostEntriesForRuns, pieces * kEntriesWorthAPiece);
  const std::uint64_t for_single_rolls =
      game.states().keep_to(kPlainRules) ? rows : std::min(rows * range, kMostEntries);
  return static_cast<double>(sizeof(PackedPiece) * (for_runs + for_single_rolls));
}

/// Until the table is complete, its entries lead to states.
void StateTable::list_single_rolls(const Game& game) {
  run_ = 1;
  columns_ = range_;
  entries_.resize(row_of(stuck_state(game) + 1));
  for (State state = 0; state < game.finish(); ++state) {
    if (!game.reachable(state)) continue;
    for (std::uint32_t column = 0; column < range_; ++column) {
      const int roll = static_cast<int>(column) + game.rules().dice;
      const Step step = game.step(state, roll);
      const State to = game.stuck(step.to) ? stuck_state(game) : step.to;
      entries_[row_of(state) + column] = entry(to, (step.turns * kOneTurn) + 1);
    }
  }
  for (const State ended : {game.finish(), stuck_state(game)}) {
    std::fill_n(&entries_[row_of(ended)], range_, entry(ended, 0));
  }
}

/// Each entry becomes one for each roll that can follow it.
void StateTable::lengthen_runs(const std::vector<PackedPiece>& single_rolls) {
  std::vector<PackedPiece> longer(entries_.size() * range_);
  for (PackedPiece* out = longer.data(); const PackedPiece listed : entries_) {
    const PackedPiece* next = &single_rolls[std::size_t{listed >> count_bits_} * range_];
    for (std::uint32_t column = 0; column < range_; ++column) *out++ = next[column] + counts_in(listed);
  }
  entries_ = std::move(longer);
  columns_ *= range_;
  ++run_;
}

}  // namespace chutes
