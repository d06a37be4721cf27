#include "report/setup.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/options/keywords.h"
#include "app/usage.h"
#include "app/wording.h"
#include "report/formats/json_writer.h"

namespace chutes {
namespace {

/// "; NAME VALUE" for each rule that is in force and has no words of its own below, so that none goes unsaid.
std::string other_rules_text(const Request& request) {
  constexpr auto kWorded =
      std::to_array<std::string_view>({"start", "dice", "faces", "weights", "overshoot", "jump-rule",
                                       "last-chute", "sixes", "six-on", "max-rolls"});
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

}  // namespace

std::string rules_text(const Request& request) {
  const Rules& rules = request.rules;
  const bool fair = rules.die.is_fair() && !request.usage->loads_the_die();
  std::string text = fmt::format("Rules: {} {}{} of {}", rules.dice, fair ? "fair " : "",
                                 rules.dice == 1 ? "die" : "dice", counted(rules.die.faces(), "face"));
  if (!rules.die.is_fair()) text += fmt::format(" with weights {}", weights_text(rules.die.weights()));
  text += fmt::format("; overshoot {}; jump rule {}; last chute {}", keyword(rules.overshoot),
                      keyword(rules.jump_rule), keyword(rules.last_chute));
  if (rules.sixes != Sixes::kNone)
    text += fmt::format("; sixes {} (on {})", keyword(rules.sixes), rules.six_on);
  if (rules.start != 0 && request.players.starts.empty()) text += fmt::format("; start on {}", rules.start);
  text += other_rules_text(request);
  const Players& players = request.players;
  if (players.count > 1) text += fmt::format("; {} players", players.count);
  if (!players.starts.empty()) text += fmt::format("; starts on {}", fmt::join(players.starts, ", "));
  if (players.count > 1 && players.capture != Capture::kNone) text += "; captures";
  if (players.count > 1 && players.opponents) {
    text += fmt::format(
        "; seat {} plays against {}", players.seat,
        players.opponents->is_fair() ? "fair dice" : "weights " + weights_text(players.opponents->weights()));
  }
  return text + "." + (request.saved_rules.empty() ? "" : " From " + request.saved_rules + ".");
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
