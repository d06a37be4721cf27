#include "game/landing_table.h"

#include <numeric>

#include "game/advance.h"

namespace chutes {
namespace {

/// follow_jumps under JumpRule::kChain from the start of every jump, in linear time however long the chains
/// are.
struct JumpEnds {
  std::vector<Square> ends;  ///< in the order of Board::jumps
  Square on_cycle = 0;       ///< the start of a jump on a cycle, if there is one
};

JumpEnds follow_chains(const Board& board) {
  constexpr Square kUnknown = -2;
  constexpr Square kOnPath = -1;
  const std::span<const Jump> jumps = board.jumps();
  JumpEnds result{std::vector<Square>(jumps.size(), kUnknown)};
  std::vector<std::size_t> path;
  for (const Jump& first : jumps) {
    Square end = first.from;
    for (const Jump* jump = &first; jump != nullptr; jump = board.jump_from(end)) {
      const auto index = static_cast<std::size_t>(jump - jumps.data());
      if (result.ends[index] == kOnPath) return {{}, jump->from};
      if (result.ends[index] != kUnknown) {
        end = result.ends[index];
        break;
      }
      result.ends[index] = kOnPath;
      path.push_back(index);
      end = jump->to;
    }
    for (const std::size_t index : path) result.ends[index] = end;
    path.clear();
  }
  return result;
}

}  // namespace

std::vector<Square> landing_table(const Board& board, const Rules& rules) {
  std::vector<Square> table(board.squares() + std::max(Outcomes(rules).highest_roll(), 1) + 1);
  std::iota(table.begin(), table.end(), 0);
  const bool chained = rules.jump_rule == JumpRule::kChain;
  const std::vector<Square> chain_ends = chained ? follow_chains(board).ends : std::vector<Square>{};
  for (std::size_t index = 0; const Jump& jump : board.jumps()) {
    if (chained) {
      table[jump.from] = chain_ends[index++];
    } else {
      table[jump.from] =
          rules.jump_rule == JumpRule::kOnce ? jump.to : Course{&board}.rest_after(rules, jump.from);
    }
  }
  for (Square target = board.squares() + 1; target < std::ssize(table); ++target) {
    const std::optional<Square> landed = landing_square(board, rules, target);
    table[target] = landed ? table[*landed] : kStays;
  }
  return table;
}

Square find_cycle(const Board& board) { return follow_chains(board).on_cycle; }

}  // namespace chutes
