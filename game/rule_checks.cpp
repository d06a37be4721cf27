#include "game/rule_checks.h"

#include <fmt/format.h>
#include <numeric>

#include "game/advance.h"
#include "game/landing_table.h"
#include "game/roll_chances.h"

namespace chutes {

/// Counts the ways to each sum, since its chance can underflow.
std::vector<int> possible_rolls(const Rules& rules) {
  if (std::ranges::min(rules.die.chances()) > 0) {
    std::vector<int> every_roll((rules.dice * (rules.die.faces() - 1)) + 1);
    std::iota(every_roll.begin(), every_roll.end(), rules.dice);
    return every_roll;
  }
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

void check_rules(const Rules& rules, const Players& players) {
  if (rules.dice < 1 || rules.dice > kMaxDice) throw Error("a roll has from 1 to the limit of 10 dice");
  if (rules.start < 0) throw Error("the start square cannot be negative");
  const int highest = rules.dice * rules.die.faces();
  if (rules.six_on != 0 && (rules.six_on < rules.dice || rules.six_on > highest)) {
    throw Error(
        fmt::format("--six-on {} is not a roll: the dice show {} to {}", rules.six_on, rules.dice, highest),
        {"six-on"});
  }
  if (players.count < 1 || players.count > kMaxPlayers) {
    throw Error("a race has from 1 to the limit of 100 players");
  }
  if (players.seat < 1 || players.seat > players.count) {
    throw Error(fmt::format("there is no --seat {} with --players {}", players.seat, players.count),
                {"seat", "players"});
  }
  if (players.opponents && players.opponents->faces() != rules.die.faces()) {
    throw Error(fmt::format("--opponent-weights has {} faces, but the player's die has {}",
                            players.opponents->faces(), rules.die.faces()),
                {"opponent-weights"});
  }
}

std::optional<Misfit> find_misfit(const Board& board, const Rules& rules) {
  if (rules.start >= board.squares()) {
    return Misfit{Error(
        fmt::format("--start {} is not below the last square, {}", rules.start, board.squares()), {"start"})};
  }
  const Square square = rules.jump_rule == JumpRule::kChain ? find_cycle(as_played(board, rules)) : 0;
  if (square == 0) return std::nullopt;
  return Misfit{Error(fmt::format("the jumps from square {} form a cycle under --jump-rule chain", square),
                      {"jump-rule"}),
                square};
}

}  // namespace chutes
