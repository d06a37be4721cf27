// Moves the pieces of any game, by look-ups in a table of states that takes up to three rolls at once.
#include <vector>

#include "mover.h"

namespace chutes {
namespace {

static_assert((kMaxSquares * 3) + 1 < (1U << (32 - kCountBits)));

/// One roll. The finish, and the state after it that stands for "stuck", lead to themselves at no cost.
Piece one_roll(const Game& game, State state, int roll_from_least) {
  if (state >= game.finish()) return static_cast<Piece>(state) << kCountBits;
  const Step step = game.step(state, roll_from_least + game.rules().dice);
  const auto to = static_cast<Piece>(game.stuck(step.to) ? game.finish() + 1 : step.to);
  return (to << kCountBits) + (step.ends_turn ? kOneTurn : 0) + 1;
}

/// A row for each state and a column for each run of rolls. Its entries lead to the start of a row.
struct Table {
  std::size_t rolls = 0;  ///< a look-up; 0 if the game is too large to have a table
  std::uint32_t columns = 1;
  std::vector<Piece> entries;

  /// Where a roll's result depends on square plus roll alone, each row begins one entry after the last. The
  /// states up to this one have such rows, which makes a large board's table several times smaller.
  std::uint32_t overlapping = 0;

  /// From a piece whose place is a state, to one whose place is that state's row.
  [[nodiscard]] Piece to_row(Piece piece) const {
    const std::uint32_t state = piece >> kCountBits;
    return piece + (((std::max(state, overlapping) - overlapping) * (columns - 1)) << kCountBits);
  }
  [[nodiscard]] State state_in(Piece piece) const {
    const std::uint32_t row = piece >> kCountBits;
    return static_cast<State>(row < overlapping ? row : overlapping + ((row - overlapping) / columns));
  }
};

/// One roll a look-up. Its entries still lead to states.
Table single_rolls(const Game& game, std::uint32_t range, std::uint32_t overlapping) {
  Table table{1, range, {}, overlapping};
  const auto row_of = [&](State state) { return table.to_row(state << kCountBits) >> kCountBits; };
  table.entries.resize(row_of(game.finish() + 2));
  for (State state = 0; state < game.finish() + 2; ++state) {
    if (state < game.finish() && !game.reachable(state)) continue;
    for (std::uint32_t roll = 0; roll < range; ++roll) {
      table.entries[row_of(state) + roll] = one_roll(game, state, static_cast<int>(roll));
    }
  }
  return table;
}

Table make_table(const Game& game, const Dice& dice, std::uint64_t pieces) {
  // Past these sizes cache misses cost more than a look-up saves.
  constexpr std::uint64_t kMostEntriesForRuns = 200'000;
  constexpr std::uint64_t kMostEntries = 8'000'000;
  constexpr std::uint64_t kEntriesWorthAPiece = 8;
  const std::size_t rows = game.finish() + 2;
  const auto range = static_cast<std::uint32_t>(dice.range());
  if (!dice.fit_in_bytes() || (game.six() != 0 && rows * range > kMostEntries)) return {};
  const std::uint64_t most = std::min(kMostEntriesForRuns, pieces * kEntriesWorthAPiece);
  const auto can_grow = [&](std::size_t rolls, std::uint32_t columns) {
    return rolls < 3 && columns * range <= 256 && rows * columns * range <= most;
  };

  const bool overlaps = game.six() == 0 && !can_grow(1, range);
  const Square clear_of_the_end = std::max(game.finish() - (dice.count * dice.faces), 0);
  Table table = single_rolls(game, range, overlaps ? clear_of_the_end : 0);
  const Table single = can_grow(1, range) ? table : Table{};
  while (can_grow(table.rolls, table.columns)) {
    Table longer{table.rolls + 1, table.columns * range};
    longer.entries.resize(rows * longer.columns);
    for (Piece* out = longer.entries.data(); const Piece entry : table.entries) {
      const Piece* next = &single.entries[single.to_row(entry) >> kCountBits];
      for (std::uint32_t roll = 0; roll < range; ++roll) *out++ = next[roll] + (entry & kCountsMask);
    }
    table = std::move(longer);
  }
  for (Piece& entry : table.entries) entry = table.to_row(entry);
  return table;
}

class TableMover final : public Mover {
 public:
  TableMover(const Game& game, std::uint64_t pieces, const Kernels& kernels)
      : game_(&game), dice_(game.rules()), table_(make_table(game, dice_, pieces)), kernels_(kernels) {}

  [[nodiscard]] Marks marks() const override {
    const auto on = [&](State state) { return table_.to_row(static_cast<Piece>(state) << kCountBits); };
    const State stuck = game_->finish() + 1;
    return {on(game_->stuck(game_->start()) ? stuck : game_->start()), on(game_->finish()), on(stuck)};
  }

  void roll(RollStream& stream, std::size_t steps, std::span<Piece> pieces,
            std::uint8_t* rolls) const override {
    const std::size_t size = kRound * whole_rows(pieces.size());
    if (!dice_.fit_in_bytes()) {
      std::vector<std::uint16_t> large_rolls(size);
      stream.fill(large_rolls);
      by_rule(pieces, large_rolls.data(), steps);
      return;
    }
    stream.fill(std::span(rolls, size));
    if (steps == kRound && table_.rolls > 0) {
      kernels_.move_by_table({table_.rolls, static_cast<std::uint16_t>(dice_.range()), table_.entries.data()},
                             rolls, pieces.data(), whole_rows(pieces.size()));
    } else {
      by_rule(pieces, rolls, steps);
    }
  }

 private:
  template <class Roll>
  void by_rule(std::span<Piece> pieces, const Roll* rolls, std::size_t steps) const {
    for (Piece& piece : pieces) piece = static_cast<Piece>(table_.state_in(piece)) << kCountBits;
    for (std::size_t step = 0; step < steps; ++step) {
      for (std::size_t at = 0; Piece & piece : pieces) {
        const auto state = static_cast<State>(piece >> kCountBits);
        piece = one_roll(*game_, state, rolls[first_roll(at++) + (step * kRow)]) + (piece & kCountsMask);
      }
    }
    for (Piece& piece : pieces) piece = table_.to_row(piece);
  }

  const Game* game_;
  Dice dice_;
  Table table_;
  Kernels kernels_;
};

}  // namespace

std::unique_ptr<Mover> table_mover(const Game& game, std::uint64_t pieces, const Kernels& kernels) {
  return std::make_unique<TableMover>(game, pieces, kernels);
}

}  // namespace chutes
