#include "game/rule_checks.h"

#include <fmt/format.h>
#include <algorithm>

#include "game/advance.h"
#include "game/choices.h"
#include "game/landing_table.h"

namespace chutes {
namespace {

/// `rules` are those of a roll.
void check_roll(const Rules& rules, const std::vector<std::vector<int>>& bag, int roll,
                const std::string& option) {
  const auto can_show = [&](const std::vector<int>& faces) {
    return is_a_roll({.dice = rules.dice, .die = Die::fair(static_cast<int>(faces.size())), .faces = faces},
                     roll);
  };
  if (bag.empty() ? is_a_roll(rules, roll) : std::ranges::any_of(bag, can_show)) return;
  const std::string reason = !bag.empty()          ? "no die of --bag gives it"
                             : rules.faces.empty() ? fmt::format("the dice show {} to {}", rules.dice,
                                                                 rules.dice * rules.die.faces())
                             : rules.dice == 1     ? "none of --faces shows it"
                                                   : fmt::format("no {} of --faces add up to it", rules.dice);
  throw Error(fmt::format("--{} {} is not a roll: {}", option, roll, reason), {option, "faces"});
}

void check_faces(const Rules& rules) {
  if (rules.faces.empty()) return;
  if (std::ssize(rules.faces) != rules.die.faces()) {
    throw Error(fmt::format("the {} faces of --faces contradict the {} weights of --weights",
                            rules.faces.size(), rules.die.faces()),
                {"faces", "weights"});
  }
  if (std::ranges::min(rules.faces) < -kMaxShown || std::ranges::max(rules.faces) > kMaxShown)
    throw Error("a face shows from -1000 to the limit of 1000", {"faces"});
}

void check_rolls(const Rules& rules, const std::vector<std::vector<int>>& bag) {
  check_faces(rules);
  if (rules.six_on) check_roll(rules, bag, *rules.six_on, "six-on");
  for (const int roll : rules.enter_on) check_roll(rules, bag, roll, "enter-on");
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
  check_choices(rules);
  has_choices(rules) ? check_rolls(rules_of_a_roll(rules), rules.bag) : check_rolls(rules, {});
  check_special_squares(rules);
  if (players.count < 1 || players.count > kMaxPlayers) {
    throw Error("a race has from 1 to the limit of 100 players");
  }
  if (players.seat < 1 || players.seat > players.count) {
    throw Error(fmt::format("there is no --seat {} with --players {}", players.seat, players.count),
                {"seat", "players"});
  }
  check_starts(rules, players);
  if (players.back < 1) throw Error("--back is at least 1 square", {"back"});
  if (players.opponents && !players.opponents->is_fair() && !rules.bag.empty())
    throw Error("--opponent-weights does not go with --bag, whose dice are fair",
                {"opponent-weights", "bag"});
  if (players.opponents && players.opponents->faces() != rules.die.faces()) {
    throw Error(fmt::format("--opponent-weights has {} faces, but the player's die has {}",
                            players.opponents->faces(), rules.die.faces()),
                {"opponent-weights"});
  }
}

void check_capture(const Players& players, Square goal, Square squares) {
  if (players.capture != Capture::kBack || goal == squares) return;
  throw Error(fmt::format("--capture back needs --goal to be the last square, {}", squares),
              {"capture", "goal"});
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
