#include "web/controls.h"

#include <boost/algorithm/string/replace.hpp>

#include "web/wording.h"

namespace chutes::web {
namespace {

struct PageControl {
  std::string_view form;
  std::string_view name;
  std::string_view label;
  std::string_view usual = {};  ///< these two replace the option's own
  std::string_view help = {};
};

/// In the order of the page. A rule that is not listed goes under "more", by its flag's name. An option's
/// first row gives its label in messages.
constexpr auto kControls = std::to_array<PageControl>({
    {"rules", "players", "Players"},
    {"rules", "enter-on", "Rolls that begin", "any"},
    {"rules", "overshoot", "A roll past the end"},
    {"rules", "sixes", "A six"},
    {"rules", "capture", "Landing on a rival"},
    {"more", "dice", "Dice"},
    {"more", "faces", "Faces"},
    {"more", "weights", "Weights"},
    {"more", "choose", "Choices", "none", "what the player may decide"},
    {"more", "bag", "Bag of dice"},
    {"more", "strategy", "Strategy"},
    {"more", "back", "Squares sent back"},
    {"more", "entry", "The roll that begins"},
    {"more", "six-on", "Counts as a six"},
    {"more", "jump-rule", "Jumps in a row"},
    {"more", "last-chute", "A jump on the goal"},
    {"more", "start", "Start"},
    {"more", "goal", "Goal"},
    {"more", "starts", "Each seat's start"},
    {"more", "seat", "Your seat"},
    {"more", "opponent-weights", "Rivals' weights"},
    {"more", "opponent-strategy", "Rivals' strategy"},
    {"more", "leads", "Count changes of leader"},
    {"more", "max-rolls", "Most rolls"},
    {"board", "add", "Snakes and ladders"},
    {"board", "miss", "Miss a turn"},
    {"board", "again", "Roll again"},
    {"simulate", "games", "Games", "", "how many to play"},
    {"simulate", "seed", "Seed", "drawn", "the same seed plays the same games"},
    {"optimize", "objective", "Aim", "", "a player alone races one fair rival"},
    {"optimize", "min-weight", "Least chance", "0%", "of each face, such as 5%"},
    {"optimize", "max-weight", "Most chance", "100%", "of each face"},
    {"optimize", "unnoticed", "Throws unnoticed", "",
     "allow only dice that a watcher needs so many throws to notice"},
    {"design", "for-players", "For players", "as in the rules", "such as 2,3,4; every aim holds for each"},
    {"design", "tolerance", "Tolerance", "0.1%", "how far from “about” will do"},
    {"design", "size", "New size", "this board", "begin afresh, on 8 or 8x6"},
    {"design", "snakes", "Snakes", "by the size", "on a board that is new"},
    {"design", "ladders", "Ladders", "by the size", "on a board that is new"},
    {"design", "keep", "Keep", "", "jumps that must stay, by their starts, such as 1,80"},
    {"new", "size", "Size", "10", "a side, or columns and rows, such as 8x6"},
    {"new", "snakes", "Snakes", "by the size", "on a random board"},
    {"new", "ladders", "Ladders", "by the size", "on a random board"},
    {"open", "only", "Board number", "1", "in a file of several"},
    {"open", "squares", "Last square", "", "for a file that does not say"},
    {"open", "ignore-rules", "Ignore its rules", "", "and keep those on the page"},
    {"print", "title", "Title"},
    {"print", "paper", "Paper"},
    {"print", "for-players", "For players", "as in the rules", "such as 2,3,4"},
    {"aims", "target", "About"},
    {"aims", "at-most", "At most"},
    {"aims", "at-least", "At least"},
});

struct KeywordLabel {
  std::string_view option;
  std::string_view keyword;
  std::string_view label;
};

constexpr auto kKeywords = std::to_array<KeywordLabel>({
    {"overshoot", "stay", "stays put"},
    {"overshoot", "bounce", "bounces back"},
    {"overshoot", "win", "wins"},
    {"sixes", "none", "is just a six"},
    {"sixes", "again", "rolls again"},
    {"sixes", "cancel", "rolls again; three are undone"},
    {"sixes", "forfeit", "rolls again; a third is lost"},
    {"sixes", "restart", "rolls again; three send you home"},
    {"capture", "none", "does nothing"},
    {"capture", "start", "sends it home"},
    {"capture", "swap", "swaps places"},
    {"capture", "back", "sends it back a few"},
    {"choose", "none", "none"},
    {"choose", "ladders", "whether to climb"},
    {"choose", "die", "which die counts"},
    {"choose", "ladders,die", "both"},
    {"entry", "move", "moves the piece"},
    {"entry", "place", "moves it one square"},
    {"entry", "unlock", "only ends the wait"},
    {"jump-rule", "once", "only the first"},
    {"jump-rule", "chain", "all are taken"},
    {"last-chute", "take", "is taken"},
    {"last-chute", "ignore", "is ignored"},
    {"objective", "win", "win most often"},
    {"objective", "rolls", "need the fewest rolls"},
    {"paper", "a4", "A4"},
    {"paper", "a3", "A3"},
    {"paper", "letter", "US Letter"},
    {"paper", "tabloid", "Tabloid"},
});

constexpr auto kFigures = std::to_array<PageFigure>({
    {"race.rounds.mean", "Mean rounds", "players"},
    {"race.rounds.sd", "Spread of rounds (sd)", "players"},
    {"race.rounds.quantiles.p90", "Rounds within which 90% are won", "players"},
    {"race.edge", "Best seat's edge", "players", true},
    {"race.captures", "Captures a game", "capture"},
    {"race.lead_changes", "Changes of leader", "leads"},
    {"rolls.mean", "Mean rolls of a piece"},
    {"turns.mean", "Mean turns of a piece", "alone"},
    {"rolls.sd", "Spread of rolls (sd)", "alone"},
    {"rolls.quantiles.p90", "Rolls within which 90% finish", "alone"},
    {"min_rolls", "Fewest rolls"},
});

const PageControl* control_for(const Option& option) {
  const auto listed = std::ranges::find(kControls, option.name, &PageControl::name);
  return listed != kControls.end() ? &*listed : nullptr;
}

Json choices_of(const Option& option) {
  if (option.is_switch()) return Json::array({Json::array({"false", "no"}), Json::array({"true", "yes"})});
  Json choices = Json::array();
  for (const std::string_view keyword : option.binding.choices)
    choices.push_back(Json::array({keyword, label_of(option, keyword)}));
  if (!choices.empty()) return choices;
  for (const auto& [name, keyword, label] : kKeywords) {
    if (name == option.name) choices.push_back(Json::array({keyword, label}));
  }
  return choices;
}

Json describe(const PageControl& control) {
  const Option& option = *find_option(control.name);
  const std::string_view usual = option.is_switch() ? option.fallback : option.default_text();
  return {{"form", control.form},
          {"name", control.name},
          {"label", control.label},
          {"choices", choices_of(option)},
          {"usual", control.usual.empty() ? usual : control.usual},
          {"help", sentence_of(control.help.empty() ? option.help : control.help)}};
}

}  // namespace

std::string_view form_of(const Option& option) {
  if (const PageControl* control = control_for(option)) return control->form;
  return option.is_a_rule() ? "more" : "";
}

std::string label_of(const Option& option) {
  if (const PageControl* control = control_for(option)) return std::string(control->label);
  std::string label = boost::replace_all_copy(std::string(option.name), "-", " ");
  label[0] = static_cast<char>(std::toupper(label[0]));
  return label;
}

std::string_view label_of(const Option& option, std::string_view keyword) {
  const auto listed = std::ranges::find_if(kKeywords, [&](const KeywordLabel& row) {
    return row.option == option.name && row.keyword == keyword;
  });
  return listed != kKeywords.end() ? listed->label : keyword;
}

std::span<const PageFigure> page_figures() { return kFigures; }

Json describe_controls() {
  Json controls;
  for (const PageControl& control : kControls) controls.push_back(describe(control));
  for (const Option& option : option_table()) {
    if (option.is_a_rule() && control_for(option) == nullptr)
      controls.push_back(describe({"more", option.name, label_of(option)}));
  }
  return controls;
}

Json describe_figures() {
  Json figures;
  for (const auto& [path, label, needs, is_a_share] : kFigures)
    figures.push_back({{"field", path}, {"label", label}, {"needs", needs}, {"isShare", is_a_share}});
  return figures;
}

}  // namespace chutes::web
