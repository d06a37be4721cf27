#include "report/setup.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/options/keywords.h"
#include "app/options/value_parsers.h"
#include "app/usage.h"
#include "app/wording.h"
#include "report/formats/json_writer.h"

namespace chutes {
namespace {

/// "; NAME VALUE" for each rule that is in force and has no words of its own below, so that none goes unsaid.
std::string other_rules_text(const Request& request) {
  constexpr auto kWorded =
      std::to_array<std::string_view>({"start", "dice", "faces", "weights", "overshoot", "jump-rule",
                                       "last-chute", "sixes", "six-on", "bag", "strategy", "max-rolls"});
  const Request defaults;
  std::string text;
  for (const Option& option : option_table()) {
    if (option.group != "Rules" || std::ranges::find(kWorded, option.name) != kWorded.end()) continue;
    const Setting setting = option.binding.show(request);
    if (setting != option.binding.show(defaults))
      text += fmt::format("; {} {}", option.name, setting_text(setting));
  }
  return text;
}

std::string captures_text(const Players& players) {
  if (players.capture == Capture::kStart) return "captures";
  const std::string distance = players.capture == Capture::kBack ? " " + counted(players.back, "square") : "";
  return fmt::format("captures ({}{})", keyword(players.capture), distance);
}

std::string dice_text(const Request& request) {
  constexpr std::size_t kMostFacesListed = 20;
  const Rules& rules = request.rules;
  const std::string dice = rules.dice == 1 ? "die" : "dice";
  if (!rules.bag.empty())
    return fmt::format("{} fair {} from the bag {}", rules.dice, dice, bag_text(rules.bag));
  const bool fair = rules.die.is_fair() && !request.usage->loads_the_die();
  std::string text =
      fmt::format("{} {}{} of {}", rules.dice, fair ? "fair " : "", dice, counted(rules.die.faces(), "face"));
  if (!rules.faces.empty()) text += " that show " + listed(rules.faces, kMostFacesListed);
  if (request.own && !request.own->outcomes.empty())
    text = "the outcomes " + listed(request.own->outcomes, kMostFacesListed);
  return rules.die.is_fair() ? text : text + " with weights " + weights_text(rules.die.weights());
}

std::string race_text(const Request& request) {
  const Players& players = request.players;
  std::string text = fmt::format("; {} players", players.count);
  for (const char* lead = "; starts on "; const Square start : players.starts)
    text += std::exchange(lead, ", ") + request.square_label(start);
  if (players.capture != Capture::kNone) text += "; " + captures_text(players);
  if (players.opponents) {
    text += fmt::format(
        "; seat {} plays against {}", players.seat,
        players.opponents->is_fair() ? "fair dice" : "weights " + weights_text(players.opponents->weights()));
  }
  if (players.opponent_strategy)
    text += fmt::format("; seat {} meets {} play", players.seat, keyword(*players.opponent_strategy));
  return text;
}

}  // namespace

std::vector<std::string> face_labels(const Request& request) {
  std::vector<std::string> labels;
  for (const int face : faces_of(request.rules)) labels.push_back(request.roll_label(face));
  return labels;
}

std::string rules_text(const Request& request) {
  const Rules& rules = request.rules;
  const Players& players = request.players;
  std::string text = "Rules: " + dice_text(request);
  if (!request.own) {
    text += fmt::format("; overshoot {}; jump rule {}; last chute {}", keyword(rules.overshoot),
                        keyword(rules.jump_rule), keyword(rules.last_chute));
  }
  if (const std::optional<int> six = six_of(rules))
    text += fmt::format("; sixes {} (on {})", keyword(rules.sixes), *six);
  if ((rules.start != 0 || request.own) && players.starts.empty())
    text += "; start on " + request.square_label(rules.start);
  text += other_rules_text(request);
  if (request.has_choices()) text += fmt::format("; {} play", keyword(rules.strategy));
  if (players.count > 1) text += race_text(request);
  return text + "." + (request.saved_rules.empty() ? "" : " From " + request.saved_rules + ".");
}

std::string changes_text(const JumpChanges& changes) {
  constexpr std::size_t kMostListed = 30;
  const auto list = [](std::string_view lead, const std::vector<Jump>& jumps) {
    std::vector<std::string> names;
    names.reserve(jumps.size());
    for (const auto [from, to] : jumps)
      names.push_back(fmt::format("{} {} to {}", from < to ? "ladder" : "chute", from, to));
    return names.empty() ? "" : fmt::format(" {}: {}.", lead, listed(names, kMostListed));
  };
  const std::string text = list("Removed", changes.removed) + list("Added", changes.added);
  return text.empty() ? "No jump is changed." : text.substr(1);
}

std::string board_text(const Board& board) {
  const std::size_t ladders =
      std::ranges::count_if(board.jumps(), [](Jump jump) { return jump.to > jump.from; });
  const std::string specials =
      board.specials().empty() ? "" : ", " + counted(board.specials().size(), "special square");
  return fmt::format("{}, {}, {}{}", counted(board.squares(), "square"), counted(ladders, "ladder"),
                     counted(board.jumps().size() - ladders, "chute"), specials);
}

}  // namespace chutes
