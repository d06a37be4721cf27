#include "report/sheet/instructions.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/algorithm/string/replace.hpp>

#include "app/options/rule_flags.h"
#include "app/wording.h"
#include "game/advance.h"
#include "game/outcomes.h"

namespace chutes {
namespace {

constexpr std::size_t kMostNumbersTold = 20;

std::string place_text(Square square) {
  return square == 0 ? "the pad below square 1" : fmt::format("square {}", square);
}

std::string setting_up(const Request& request) {
  const std::vector<Square>& starts = request.players.starts;
  if (starts.empty()) return "Put your pieces on START, and take turns.";
  std::vector<std::string> places;
  places.reserve(starts.size());
  for (const Square start : starts)
    places.push_back(fmt::format("player {} on {}", places.size() + 1, place_text(start)));
  return fmt::format("Begin with {}. Take turns in that order.", listed(places, kMostNumbersTold));
}

std::string dice_to_roll(const Rules& rules) {
  const std::string dice = rules.dice == 1 ? "a die" : fmt::format("{} dice", rules.dice);
  if (!rules.bag.empty()) {
    std::vector<std::string> kinds;
    kinds.reserve(rules.bag.size());
    for (const std::vector<int>& faces : rules.bag) kinds.push_back(listed(faces, kMostNumbersTold));
    return fmt::format("choose {} with the numbers {}. Roll {}", dice, fmt::join(kinds, ", or with "),
                       rules.dice == 1 ? "it" : "them");
  }
  if (!rules.faces.empty())
    return fmt::format("roll {} with the numbers {}", dice, listed(rules.faces, kMostNumbersTold));
  return "roll " + dice + (rules.die.faces() == 6 ? "" : " with " + counted(rules.die.faces(), "side"));
}

std::string odds_text(const Die& die) {
  return die.is_fair() ? "a fair die"
                       : "a die whose sides come up in the ratio " +
                             boost::replace_all_copy(weights_text(die.weights()), ", ", " : ");
}

std::string moving(const Request& request) {
  const Rules& rules = request.rules;
  const Players& players = request.players;
  const std::string_view combining = rules.choose_die ? ", pick one of them,"
                                     : rules.dice > 1 ? ", add them up,"
                                                      : ",";
  std::string text = fmt::format("On your turn, {}{} and move that many squares along the numbers.",
                                 dice_to_roll(rules), combining);
  const auto goes_back = [](const std::vector<int>& faces) {
    return !faces.empty() && std::ranges::min(faces) < 0;
  };
  if (goes_back(rules.faces) || std::ranges::any_of(rules.bag, goes_back))
    text += " A minus number moves you back, but no further than just before square 1.";
  if (players.opponents && *players.opponents != rules.die)
    return text + fmt::format(" Player {} uses {}, and the others use {}.", players.seat,
                              odds_text(rules.die), odds_text(*players.opponents));
  return rules.die.is_fair() ? text : text + " Use " + odds_text(rules.die) + ".";
}

std::string entering(const Rules& rules) {
  if (rules.enter_on.empty()) return "";
  constexpr std::array<std::string_view, 3> kThen{"Then move by that roll.",
                                                  "That roll moves you just one square.",
                                                  "That roll does not move you; your next one does."};
  return fmt::format("You must roll {} to begin, and you wait until you do. {}",
                     fmt::join(rules.enter_on, " or "), kThen.at(static_cast<std::size_t>(rules.entry)));
}

std::string jumping(const Rules& rules, const Board& board) {
  const auto has = [&](auto is_so) { return std::ranges::any_of(board.jumps(), is_so); };
  std::vector<std::string_view> sentences;
  if (has([](Jump jump) { return jump.from < jump.to; })) {
    sentences.emplace_back(rules.choose_ladders
                               ? "If you stop at the foot of a ladder, you may climb to its top, or stay."
                               : "If you stop at the foot of a ladder, climb to its top.");
  }
  if (has([](Jump jump) { return jump.from > jump.to; }))
    sentences.emplace_back("If you stop on the head of a snake, slide down to its tail.");
  if (has([&](Jump jump) { return board.jump_from(jump.to) != nullptr; })) {
    sentences.emplace_back(rules.jump_rule == JumpRule::kChain
                               ? "If that brings you to the start of another, take that one too."
                               : "If that brings you to the start of another, stay there.");
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string rolling_again(const Rules& rules) {
  const std::optional<int> six = six_of(rules);
  if (!six) return "";
  constexpr std::array<std::string_view, 5> kOnTheThird{
      "", "", "go back to where you were before the first, and your turn ends",
      "do not move, and your turn ends", "begin the game again"};
  const std::string_view third = kOnTheThird.at(static_cast<std::size_t>(rules.sixes));
  return fmt::format("If you roll {}, roll again.{}", *six,
                     third.empty() ? "" : fmt::format(" But on the third {} in a row, {}.", *six, third));
}

std::string special_squares(const Board& board) {
  const auto has = [&](Special kind) {
    return std::ranges::count(board.specials(), kind, &SpecialSquare::kind) > 0;
  };
  std::vector<std::string_view> sentences;
  if (has(Special::kMiss))
    sentences.emplace_back("If you stop on MISS, your turn ends, and you miss as many turns as it says.");
  if (has(Special::kAgain)) sentences.emplace_back("If you stop on ROLL again, have one more roll.");
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string capturing(const Request& request) {
  const Players& players = request.players;
  if (players.capture == Capture::kNone) return "Pieces may share a square.";
  std::string fate = "goes back to its start";
  if (!request.rules.enter_on.empty()) fate += ", and must roll to begin again";
  if (players.capture == Capture::kSwap) fate = "goes to the square that you came from";
  if (players.capture == Capture::kBack) fate = "goes back " + counted(players.back, "square");
  const std::string_view rests =
      players.capture == Capture::kStart ? "" : " It takes no snake or ladder there.";
  return fmt::format("If your move ends on another piece, that piece {}.{} A piece on its own start is safe.",
                     fate, rests);
}

std::string winning(const Rules& rules, const Board& board) {
  const Square goal = goal_of(board, rules);
  const Square last = board.squares();
  std::string text = fmt::format("The first to {} the GOAL, square {}, wins.",
                                 rules.overshoot == Overshoot::kWin ? "reach" : "stop exactly on", goal);
  if (goal < last) text += " You can go past it.";
  if (rules.overshoot == Overshoot::kWin) text += " You do not need an exact roll.";
  if (rules.overshoot == Overshoot::kStay)
    text += fmt::format(" If a roll would take you past {}, stay where you are.", last);
  if (rules.overshoot == Overshoot::kBounce)
    text += fmt::format(" If a roll would take you past {0}, count up to {0} and then back.", last);
  if (board.jump_from(goal) != nullptr)
    text += " But a roll that stops there must take the snake or ladder that starts there.";
  return text;
}

/// So that a new rule is not left off the sheet before it has words of its own.
std::string other_rules(const Request& request) {
  constexpr auto kWorded = std::to_array<std::string_view>({"start",
                                                            "dice",
                                                            "faces",
                                                            "weights",
                                                            "overshoot",
                                                            "jump-rule",
                                                            "last-chute",
                                                            "sixes",
                                                            "six-on",
                                                            "enter-on",
                                                            "entry",
                                                            "goal",
                                                            "miss",
                                                            "again",
                                                            "choose",
                                                            "bag",
                                                            "strategy",
                                                            "players",
                                                            "seat",
                                                            "opponent-weights",
                                                            "opponent-strategy",
                                                            "starts",
                                                            "capture",
                                                            "back"});
  Values others = rules_in_force(request);
  std::erase_if(others, [&](const auto& rule) { return std::ranges::count(kWorded, rule.first) > 0; });
  if (request.players.capture > Capture::kBack) others.insert(*rules_in_force(request).find("capture"));
  return others.empty() ? "" : "This game also has these rules: " + flags_text(others) + ".";
}

}  // namespace

std::vector<std::string> instructions_for(const Request& request, const Board& board) {
  const Rules& rules = request.rules;
  std::vector<std::string> steps{setting_up(request),   moving(request),      entering(rules),
                                 jumping(rules, board), rolling_again(rules), special_squares(board),
                                 capturing(request),    other_rules(request), winning(rules, board)};
  std::erase(steps, "");
  return steps;
}

}  // namespace chutes
