// Checks the rules and compiles them into the landing table.
#include "chutes/game.h"

#include <fmt/core.h>

#include <numeric>

#include "roll_chances.h"
#include "roll_rule.h"
#include "stage.h"

namespace chutes {
namespace {

/// follow_jumps from the start of every jump, in linear time however long the chains are.
struct JumpEnds {
  std::vector<Square> ends;  ///< in the order of Board::jumps
  Square on_cycle = 0;       ///< the start of a jump on a cycle, if there is one
};

JumpEnds follow_chains(const Board& board) {
  constexpr Square kUnknown = 0;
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

std::vector<Square> landing_table(const Board& board, const Rules& rules) {
  std::vector<Square> table(board.squares() + (rules.dice * rules.die.faces()));
  std::iota(table.begin(), table.end(), 0);
  const bool chained = rules.jump_rule == JumpRule::kChain;
  const std::vector<Square> ends = chained ? follow_chains(board).ends : std::vector<Square>{};
  for (std::size_t index = 0; const Jump& jump : board.jumps()) {
    table[jump.from] = chained ? ends[index] : jump.to;
    ++index;
  }
  for (Square target = board.squares() + 1; target < std::ssize(table); ++target) {
    const Square landed = landing_square(board, rules, target);
    table[target] = landed == Game::kStays ? Game::kStays : table[landed];
  }
  return table;
}

}  // namespace

/// Counts the ways to each sum, since its chance can underflow.
std::vector<int> possible_rolls(const Rules& rules) {
  std::vector<double> faces = rules.die.chances();
  for (double& face : faces) face = face > 0 ? 1 : 0;
  const std::vector<double> ways = roll_chances(faces, rules.dice);
  std::vector<int> rolls;
  rolls.reserve(ways.size());
  for (int roll = 1; roll < std::ssize(ways); ++roll) {
    if (ways[roll] > 0) rolls.push_back(roll);
  }
  return rolls;
}

Board as_played(Board board, const Rules& rules) {
  if (rules.last_chute == LastChute::kTake || board.jump_from(board.squares()) == nullptr) return board;
  return {board.squares(), {board.jumps().begin(), board.jumps().end() - 1}, board.width()};
}

void check_rules(const Rules& rules, const Players& players) {
  if (rules.dice < 1 || rules.dice > kMaxDice) throw Error("a roll has from 1 to the limit of 10 dice");
  if (rules.start < 0) throw Error("the start square cannot be negative");
  const int highest = rules.dice * rules.die.faces();
  if (rules.six_on != 0 && (rules.six_on < rules.dice || rules.six_on > highest)) {
    throw Error(
        fmt::format("--six-on {} is not a roll: the dice show {} to {}", rules.six_on, rules.dice, highest));
  }
  if (players.count < 1 || players.count > kMaxPlayers) {
    throw Error("a race has from 1 to the limit of 100 players");
  }
  if (players.seat < 1 || players.seat > players.count) {
    throw Error(fmt::format("there is no --seat {} with --players {}", players.seat, players.count));
  }
  if (players.opponents && players.opponents->faces() != rules.die.faces()) {
    throw Error(fmt::format("--opponent-weights has {} faces, but the player's die has {}",
                            players.opponents->faces(), rules.die.faces()));
  }
}

std::optional<Misfit> find_misfit(const Board& board, const Rules& rules) {
  if (rules.start >= board.squares()) {
    return Misfit{fmt::format("--start {} is not below the last square, {}", rules.start, board.squares())};
  }
  if (rules.jump_rule != JumpRule::kChain) return std::nullopt;
  const Square square = follow_chains(as_played(board, rules)).on_cycle;
  if (square == 0) return std::nullopt;
  return Misfit{fmt::format("the jumps from square {} form a cycle under --jump-rule chain", square), square};
}

Game::Game(Board board, Rules rules, const Control& control)
    : board_(as_played(std::move(board), rules)), rules_(std::move(rules)) {
  check_rules(rules_);
  if (const auto misfit = find_misfit(board_, rules_)) throw Error(misfit->cause);
  constexpr double kBytesAState = 24;
  require_memory(control, kBytesAState * finish(), "the graph of this board");
  if (rules_.sixes != Sixes::kNone) {
    six_ = rules_.six_on != 0 ? rules_.six_on : rules_.dice * rules_.die.faces();
  }
  rolls_ = possible_rolls(rules_);
  landing_ = landing_table(board_, rules_);
  mark_states_that_can_finish(control);
  explore_from_start(control);
}

}  // namespace chutes
