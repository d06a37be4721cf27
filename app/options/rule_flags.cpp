#include "app/options/rule_flags.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

#include "app/options/resolve.h"
#include "base/numbers.h"
#include "base/text.h"

namespace chutes {
namespace {

const Usage& rules_alone() {
  static const Usage kUsage({.name = "a board file", .takes = {"Rules", "Race", "seed"}});
  return kUsage;
}

/// With each weight exactly as it was given, so that fractions stay exact.
std::string exact_weights(const Die& die) {
  std::vector<std::string> parts;
  for (const double weight : die.weights()) {
    const std::string decimal = fmt::format("{}", weight);
    const bool is_exact =
        die.fractions().empty() || parse_number(decimal).fraction == die.fractions()[parts.size()];
    parts.push_back(is_exact ? decimal : die.fractions()[parts.size()]);
  }
  return fmt::format("{}", fmt::join(parts, ","));
}

std::string rule_text(std::string_view name, const Setting& setting, const Request& request) {
  if (const auto* count = std::get_if<std::uint64_t>(&setting)) return std::to_string(*count);
  if (const auto* whole = std::get_if<std::int64_t>(&setting)) return std::to_string(*whole);
  if (const auto* list = std::get_if<std::vector<int>>(&setting))
    return fmt::format("{}", fmt::join(*list, ","));
  if (const auto* word = std::get_if<std::string>(&setting)) return *word;
  return exact_weights(name == "weights" ? request.rules.die
                                         : request.players.opponents.value_or(request.rules.die));
}

/// Nothing if the flags contradict one another.
std::optional<Settings> game_given_by(Values rules) try {
  rules["seed"] = {"0"};
  return settings_of(resolve(rules_alone(), rules));
} catch (const Error&) {
  return std::nullopt;
}

/// A result's settings have every default, which would contradict flags or another command's defaults.
Values without_defaults(Values rules) {
  if (rules.contains("starts")) rules.erase("start");
  const std::optional<Settings> game = game_given_by(rules);
  for (const Option& option : option_table() | std::views::reverse) {
    if (!game || !rules.contains(option.name)) continue;
    auto dropped = rules.extract(std::string(option.name));
    if (game_given_by(rules) != game) rules.insert(std::move(dropped));
  }
  return rules;
}

bool names_a_rule(const SavedFlag& flag) {
  const Option* option = find_option(flag.name);
  return option != nullptr && option->is_a_rule();
}

void add_rule(const SavedFlag& flag, const std::string& file, Values& rules) {
  const Value value{flag.value, file, flag.line, true};
  if (find_option(flag.name) == nullptr)
    throw at_source(value, Error(rules_alone().refusal_of(flag.name, "--")));
  if (!names_a_rule(flag))
    throw at_source(value, Error(fmt::format("--{} is not a rule of the game, so a board file cannot set it",
                                             flag.name)));
  if (const auto [earlier, is_new] = rules.emplace(flag.name, value); !is_new)
    throw at_source(
        value, Error(fmt::format("--{} is given twice, first on line {}", flag.name, earlier->second.line)));
}

Values rules_in_settings(const std::vector<SavedFlag>& settings, const std::string& file) {
  Values rules;
  for (const SavedFlag& flag : settings) {
    if (names_a_rule(flag)) add_rule(flag, file, rules);
  }
  return rules;
}

}  // namespace

Values rules_saved_in(const SavedRules& saved, const std::string& file) {
  for (const SavedFlag& flag : saved.in_titles) {
    if (find_option(flag.name) == nullptr) continue;
    throw Error(fmt::format("this line may be a title, or set --{0}; put # before a title, or write flags "
                            "alone, as in 'rules: --{0} {1}'",
                            flag.name, find_option(flag.name)->binding.hint))
        .at(file, flag.line);
  }
  Values rules;
  for (std::string last_given; const std::vector<SavedFlag>& settings : saved.settings) {
    const Values given = rules_in_settings(settings, file);
    const bool is_first = &settings == saved.settings.data();
    if (std::exchange(last_given, flags_text(given)) == last_given && !is_first) continue;
    const Values needed = without_defaults(given);
    if (!is_first && flags_text(needed) != flags_text(rules))
      throw Error("this result's rules differ from the first's; read it apart, or give --ignore-rules")
          .at(file, settings.empty() ? 1 : settings[0].line);
    if (is_first) rules = needed;
  }
  for (const SavedFlag& flag : saved.flags) add_rule(flag, file, rules);
  if (!rules.empty()) read_each(rules_alone(), rules);
  return rules;
}

Values rules_in_force(const Request& request) {
  Values rules;
  for (const auto& [name, setting] : settings_of(request)) {
    if (setting != Setting() && find_option(name)->is_a_rule())
      rules[std::string(name)] = {rule_text(name, setting, request)};
  }
  return without_defaults(std::move(rules));
}

std::string fewest_rules(const std::string& flags) try {
  SavedRules saved;
  if (!saved.add("rules: " + flags, 1) || flags.find_first_of("\r\n") != std::string::npos)
    throw Error(fmt::format("rules are flags, such as '--players 2', and not {}", quote(flags)));
  return flags_text(rules_in_force(resolve(rules_alone(), rules_saved_in(saved, ""))));
} catch (const Error& error) {
  throw Error(error.cause(), error.options());
}

Values rules_beside_board(Request request) {
  request.rules.miss.clear();
  request.rules.again.clear();
  return rules_in_force(request);
}

std::string flags_text(const Values& flags) {
  std::vector<std::string> parts;
  for (const Option& option : option_table()) {
    const auto given = flags.find(option.name);
    if (given != flags.end()) parts.push_back(fmt::format("--{} {}", option.name, given->second.text));
  }
  return fmt::format("{}", fmt::join(parts, " "));
}

std::string rules_line(const Values& rules) {
  return rules.empty() ? "" : "rules: " + flags_text(rules) + "\n";
}

}  // namespace chutes
