#include "game/rule_checks.h"

#include <fmt/format.h>
#include <algorithm>

#include "game/advance.h"
#include "game/landing_table.h"

namespace chutes {
namespace {

void check_roll(const Rules& rules, int roll, const std::string& option) {
  const int highest = rules.dice * rules.die.faces();
  if (roll >= rules.dice && roll <= highest) return;
  throw Error(fmt::format("--{} {} is not a roll: the dice show {} to {}", option, roll, rules.dice, highest),
              {option});
}

void check_special_squares(const Rules& rules) {
  for (const auto [square, turns, kind] : rules.miss) {
    if (kind != Special::kMiss || turns < 1 || turns > kMaxMissedTurns)
      throw Error("a --miss square costs from 1 to the limit of 1,000 turns", {"miss"});
    if (std::ranges::find(rules.again, square) != rules.again.end()) {
      throw Error(fmt::format("square {} cannot be both --miss and --again", square), {"miss", "again"});
    }
  }
}

void check_starts(const Rules& rules, const Players& players) {
  if (players.starts.empty()) return;
  if (std::ssize(players.starts) != players.count) {
    throw Error(fmt::format("--players {} contradicts the {} squares of --starts", players.count,
                            players.starts.size()),
                {"players", "starts"});
  }
  if (std::ranges::min(players.starts) < 0) throw Error("no square of --starts can be negative", {"starts"});
  if (players.starts[players.seat - 1] != rules.start)
    throw Error("the player's own entry of --starts must be the game's start", {"starts"});
}

std::optional<Error> misfit_of_goal(const Board& board, const Rules& rules) {
  const Square goal = goal_of(board, rules);
  if (goal > board.squares())
    return Error(fmt::format("--goal {} is past the last square, {}", goal, board.squares()), {"goal"});
  if (goal < board.squares() && rules.overshoot == Overshoot::kWin) {
    return Error(fmt::format("--overshoot win needs --goal to be the last square, {}", board.squares()),
                 {"goal", "overshoot"});
  }
  if (board.special_on(goal) != nullptr)
    return Error(fmt::format("the goal, {}, cannot be a special square", goal), {"goal"});
  return std::nullopt;
}

std::optional<Error> misfit_of_start(const Board& board, const Rules& rules, Square start,
                                     const std::string& option) {
  if (start >= board.squares()) {
    return Error(fmt::format("--{} {} is not below the last square, {}", option, start, board.squares()),
                 {option});
  }
  if (start == goal_of(board, rules))
    return Error(fmt::format("--{} {} is the --goal", option, start), {option, "goal"});
  return std::nullopt;
}

/// For one that a flag adds.
std::optional<Error> misfit_of_special(const Board& board, const Rules& rules, SpecialSquare added) {
  const std::string option = added.kind == Special::kMiss ? "miss" : "again";
  const auto because = [&](std::string_view reason) {
    return Error(fmt::format("--{} {} {}", option, added.square, reason), {option});
  };
  if (added.square < 1 || added.square > board.squares()) return because("is not on the board");
  if (added.square == goal_of(board, rules)) return because("is the goal, which cannot be a special square");
  const SpecialSquare* own = board.special_on(added.square);
  if (own != nullptr && own->kind != added.kind) {
    return because("contradicts the board: no square both misses a turn and rolls again");
  }
  return std::nullopt;
}

std::optional<Error> misfit_of_squares(const Board& board, const Rules& rules,
                                       std::span<const Square> starts) {
  std::optional<Error> error = misfit_of_goal(board, rules);
  for (const Square start : starts) error = error ? error : misfit_of_start(board, rules, start, "starts");
  if (!error && starts.empty()) error = misfit_of_start(board, rules, rules.start, "start");
  for (const SpecialSquare added : rules.miss) error = error ? error : misfit_of_special(board, rules, added);
  for (const Square square : rules.again)
    error = error ? error : misfit_of_special(board, rules, SpecialSquare::again(square));
  return error;
}

}  // namespace

void check_rules(const Rules& rules, const Players& players) {
  if (rules.dice < 1 || rules.dice > kMaxDice) throw Error("a roll has from 1 to the limit of 10 dice");
  if (rules.start < 0) throw Error("the start square cannot be negative");
  if (rules.goal < 0) throw Error("the goal cannot be negative");
  if (rules.six_on != 0) check_roll(rules, rules.six_on, "six-on");
  for (const int roll : rules.enter_on) check_roll(rules, roll, "enter-on");
  check_special_squares(rules);
  if (players.count < 1 || players.count > kMaxPlayers) {
    throw Error("a race has from 1 to the limit of 100 players");
  }
  if (players.seat < 1 || players.seat > players.count) {
    throw Error(fmt::format("there is no --seat {} with --players {}", players.seat, players.count),
                {"seat", "players"});
  }
  check_starts(rules, players);
  if (players.opponents && players.opponents->faces() != rules.die.faces()) {
    throw Error(fmt::format("--opponent-weights has {} faces, but the player's die has {}",
                            players.opponents->faces(), rules.die.faces()),
                {"opponent-weights"});
  }
}

std::optional<Misfit> find_misfit(const Board& board, const Rules& rules, std::span<const Square> starts) {
  if (const std::optional<Error> error = misfit_of_squares(board, rules, starts)) return Misfit{*error};
  const Square square = rules.jump_rule == JumpRule::kChain ? find_cycle(as_played(board, rules)) : 0;
  if (square == 0) return std::nullopt;
  return Misfit{Error(fmt::format("the jumps from square {} form a cycle under --jump-rule chain", square),
                      {"jump-rule"}),
                square};
}

}  // namespace chutes
