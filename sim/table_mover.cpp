// Moves the pieces of any game: by look-ups in its table of states if it has one, and otherwise step by step.
#include <vector>

#include "sim/mover.h"
#include "sim/state_table.h"

namespace chutes {
namespace {

class TableMover final : public Mover {
 public:
  TableMover(const Game& game, std::uint64_t pieces, const Kernels& kernels)
      : game_(&game), dice_(game.rules()), table_(game, dice_, pieces), kernels_(kernels) {}

  [[nodiscard]] Marks marks() const override {
    const auto on = [&](State state) { return table_.to_row(packed(state)); };
    const State stuck = stuck_state(*game_);
    return {on(game_->stuck(game_->start()) ? stuck : game_->start()), on(game_->finish()), on(stuck)};
  }

  void roll(RollStream& stream, std::size_t steps, std::span<PackedPiece> pieces, std::uint8_t* rolls,
            std::uint64_t* more_turns) const override {
    const std::size_t size = kRound * whole_rows(pieces.size());
    if (!dice_.fit_in_bytes()) {
      std::vector<std::uint16_t> large_rolls(size);
      stream.fill(large_rolls);
      step_by_step(pieces, large_rolls.data(), steps, more_turns);
      return;
    }
    stream.fill(std::span(rolls, size));
    if (steps == kRound && table_.exists()) {
      by_table({pieces.data(), whole_rows(pieces.size())}, rolls, more_turns);
    } else {
      step_by_step(pieces, rolls, steps, more_turns);
    }
  }

 private:
  /// Where a roll can spend several turns, the pieces get wider counts for the round, and the excess is
  /// carried out.
  void by_table(std::span<PackedPiece> pieces, std::uint8_t* rolls, std::uint64_t* more_turns) const {
    const RollTable table = table_.view();
    const unsigned wider = table.count_bits - kCountBits;
    if (wider == 0) return kernels_.move_by_table(table, rolls, pieces.data(), pieces.size());
    for (PackedPiece& piece : pieces) piece <<= wider;
    kernels_.move_by_table(table, rolls, pieces.data(), pieces.size());
    const PackedPiece excess = ((1U << wider) - 1) << kCountBits;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      more_turns[at] += (pieces[at] & excess) / kOneTurn;
      pieces[at] = ((pieces[at] >> table.count_bits) << kCountBits) + (pieces[at] & kCountsMask);
    }
  }

  /// Every piece takes one step before any takes the next, so that their cache misses overlap.
  template <class Roll>
  void step_by_step(std::span<PackedPiece> pieces, const Roll* rolls, std::size_t steps,
                    std::uint64_t* more_turns) const {
    for (PackedPiece& piece : pieces) piece = packed(table_.state_in(piece));
    for (std::size_t taken = 0; taken < steps; ++taken) {
      for (std::size_t at = 0; at < pieces.size(); ++at) {
        const auto state = static_cast<State>(pieces[at] >> kCountBits);
        if (state >= game_->finish()) continue;
        const Step step = game_->step(state, rolls[first_roll(at) + (taken * kRow)] + dice_.count);
        pieces[at] = packed(*game_, step) + (pieces[at] & kCountsMask);
        if (step.turns > 1) more_turns[at] += step.turns - 1;
      }
    }
    for (PackedPiece& piece : pieces) piece = table_.to_row(piece);
  }

  const Game* game_;
  Dice dice_;
  StateTable table_;
  Kernels kernels_;
};

}  // namespace

std::unique_ptr<Mover> table_mover(const Game& game, std::uint64_t pieces, const Kernels& kernels) {
  return std::make_unique<TableMover>(game, pieces, kernels);
}

}  // namespace chutes
