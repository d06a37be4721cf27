#include "runner/experiment_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "base/numbers.h"
#include "base/terminal_text.h"
#include "base/text.h"
#include "commands/command.h"

namespace chutes {
namespace {

constexpr std::string_view kTooManyRuns = "the sweep is past the limit of 1,000,000 runs";
constexpr std::string_view kTitleMark = "# Title: ";

/// The first place outside quotes that satisfies `wanted`, or the size. A quote opens only a value.
template <class Wanted>
std::size_t find_unquoted(std::string_view text, Wanted wanted) {
  bool at_start = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (wanted(at)) return at;
    if (at_start && is_quote(text[at])) {
      at = text.find(text[at], at + 1);
      if (at == std::string_view::npos) throw Error("a quote is not closed");
    }
    at_start = text[at] == '=' || text[at] == '|' || (at_start && (text[at] == ' ' || text[at] == '\t'));
  }
  return text.size();
}

/// After a value, a comment follows a space. Weights use ';' too, so there it must lead to more than a
/// number.
std::string_view without_comment(std::string_view line) {
  if (line.starts_with('#') || line.starts_with(';')) return "";
  const bool has_weights = lower_case(line.substr(0, line.find('='))).find("weights") != std::string::npos;
  const auto begins_comment = [&](std::size_t at) {
    if (at == 0 || (line[at - 1] != ' ' && line[at - 1] != '\t')) return false;
    if (line[at] != ';') return line[at] == '#';
    const std::string_view next = trim(line.substr(at + 1, line.find_first_of(";|#", at + 1) - at - 1));
    return !has_weights || next.empty() ||
           next.find_first_not_of("0123456789.,/eE+-") != std::string_view::npos;
  };
  return trim(line.substr(0, find_unquoted(line, begins_comment)));
}

/// Whether `command` is one that an experiment can run, and has no use for the key.
bool is_foreign(const std::string& key, const std::string& command) {
  const std::vector<const Usage*> runnable = runnable_commands();
  const auto named = std::ranges::find(runnable, lower_case(trim(command)), &Usage::name);
  return named != runnable.end() && !(*named)->takes(key) && find_option(key)->group != "Experiment";
}

std::string_view unquoted(std::string_view text) {
  const bool quoted = text.size() >= 2 && is_quote(text[0]) && text.find(text[0], 1) == text.size() - 1;
  return quoted ? text.substr(1, text.size() - 2) : text;
}

/// A line `key = value`, or a switch alone, as the option's name and its text.
std::pair<std::string, std::string_view> parse_setting(std::string_view line) {
  const std::size_t equals = line.find('=');
  const std::string_view typed = unquoted(trim(line.substr(0, equals)));
  std::string key = lower_case(typed.starts_with("--") ? typed.substr(2) : typed);
  std::ranges::replace(key, '_', '-');
  const Option* option = experiment_usage().option(key);
  if (equals == std::string_view::npos && (option == nullptr || !option->is_switch()))
    throw Error("expected 'key = value', not " + quote(line));
  if (option == nullptr) throw Error(experiment_usage().refusal_of(key, ""));
  return {key, equals == std::string_view::npos ? "true" : trim(line.substr(equals + 1))};
}

/// A range such as 0..0.15 by 0.01. It counts in its last decimal place, so no value is rounded.
void add_steps(std::string_view text, const std::array<std::string_view, 3>& parts, SweptKey& key) {
  constexpr std::int64_t kMostDecimals = 18;
  std::array<Numeral, 3> numerals;
  std::int64_t decimals = 0;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const std::optional<Numeral> numeral = Numeral::read(trim(parts[at]));
    if (!numeral || numeral->negative)
      throw Error(quote(trim(parts[at])) +
                  " is not a number from 0 up; a range is written like 0..0.15 by 0.01");
    numerals[at] = *numeral;
    decimals = std::max(decimals, std::ssize(numeral->after_point) - numeral->exponent.value_or(0));
  }
  const auto units_in = [&](Numeral numeral) {
    numeral.exponent = numeral.exponent.value_or(0) + decimals;
    const std::optional<std::uint64_t> units = numeral.magnitude();
    if (!units || decimals > kMostDecimals)
      throw Error("the range " + quote(text) + " is past the limit of 18 digits");
    return *units;
  };
  const std::uint64_t first = units_in(numerals[0]);
  const std::uint64_t last = units_in(numerals[1]);
  const std::uint64_t step = units_in(numerals[2]);
  if (first > last) throw Error("the range " + quote(text) + " runs backwards");
  if (step == 0) throw Error("the range " + quote(text) + " needs a step above 0");
  const std::uint64_t steps = (last - first) / step;
  if (steps >= kMaxRuns - std::min(key.values.size(), kMaxRuns)) throw Error(std::string(kTooManyRuns));
  key.stepped[key.values.size()] = {std::string(text), steps + 1};
  for (std::uint64_t taken = 0; taken <= steps; ++taken) {
    std::string value = fmt::format("{:0{}}", first + (taken * step), decimals + 1);
    value.insert(value.size() - decimals, ".");
    value.erase(value.find_last_not_of('0') + 1);
    if (value.ends_with('.')) value.pop_back();
    key.values.push_back(std::move(value));
  }
}

void add_value_or_range(std::string_view text, SweptKey& key) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos || names_boards(key.name)) {
    key.values.emplace_back(text);
    return;
  }
  constexpr std::uint64_t kAny = std::numeric_limits<std::uint64_t>::max();
  if (text.find("...") != std::string_view::npos) throw Error("a range has two dots, as in 2..20");
  const std::string_view rest = text.substr(dots + 2);
  if (const std::size_t by = lower_case(rest).find("by"); by != std::string::npos)
    return add_steps(text, {text.substr(0, dots), rest.substr(0, by), rest.substr(by + 2)}, key);
  for (const std::string_view end : {text.substr(0, dots), rest}) {
    const std::optional<Numeral> numeral = Numeral::read(trim(end));
    if (numeral && numeral->negative)
      throw Error("a range cannot go below 0; list such values between bars, as in -2 | -1");
    if (numeral && !numeral->is_whole())
      throw Error("a range of decimals needs its step, as in 0..0.15 by 0.01");
  }
  const std::uint64_t first = parse_count(text.substr(0, dots), 0, kAny);
  const std::uint64_t last = parse_count(rest, 0, kAny);
  if (first > last) throw Error("the range " + quote(text) + " runs backwards");
  if (last - first >= kMaxRuns - std::min(key.values.size(), kMaxRuns))
    throw Error(std::string(kTooManyRuns));
  for (std::uint64_t step = 0; step <= last - first; ++step)
    key.values.push_back(std::to_string(first + step));
}

/// 20,000 does, since no value in a list would begin with 0; 100,200 may be either.
bool groups_thousands(std::string_view text) {
  const std::vector<std::string_view> groups = split(text, ',');
  return std::ranges::any_of(groups,
                             [](std::string_view group) { return group.size() == 3 && group[0] == '0'; });
}

SweptKey swept_key(const std::string& name, std::string_view text, std::uint64_t line) {
  if (!find_option(name)->affects_results() && name != "command") {
    throw Error(name + " cannot be swept, since it does not affect a result");
  }
  SweptKey key{name, {}, line};
  if (!names_boards(name)) text = unquoted(text);
  while (true) {
    const std::size_t bar = find_unquoted(text, [&](std::size_t at) { return text[at] == '|'; });
    add_value_or_range(unquoted(trim(text.substr(0, bar))), key);
    if (bar == text.size()) break;
    text.remove_prefix(bar + 1);
  }
  const bool may_hold_commas = names_boards(name) || find_option(name)->binding.hint.starts_with("LIST");
  if (key.values.size() == 1 && !may_hold_commas && key.values[0].find(',') != std::string::npos &&
      !groups_thousands(key.values[0])) {
    throw Error("the values of a sweep stand between '|', not commas");
  }
  return key;
}

/// In whichever quotes it needs. Throws Error if it needs both, as the format has no escapes.
std::string ini_value(const std::string& text) {
  if (text.find_first_of("#;|\"'\r\n") == std::string::npos && trim(text) == text) return text;
  for (const char mark : {'"', '\''}) {
    if (text.find_first_of(std::string{mark, '\r', '\n'}) == std::string::npos) return mark + text + mark;
  }
  throw Error(quote(text) + " has both kinds of quote, or a line break, so config.ini cannot hold it");
}

/// Runs of numbers go back into ranges, since a line has a limited length.
std::string values_text(const SweptKey& key) {
  const auto follows = [&](std::size_t at) {
    const std::string& before = key.values[at - 1];
    const bool is_count = !before.empty() && before.size() < 20 && std::ranges::all_of(before, is_digit) &&
                          std::to_string(std::stoull(before)) == before;
    return !names_boards(key.name) && is_count && !key.stepped.contains(at) &&
           key.values[at] == std::to_string(std::stoull(before) + 1);
  };
  std::vector<std::string> parts;
  for (std::size_t first = 0, end = 1; first < key.values.size(); first = end++) {
    if (const auto range = key.stepped.find(first); range != key.stepped.end()) {
      parts.push_back(range->second.text);
      end = first + range->second.values;
      continue;
    }
    while (end < key.values.size() && follows(end)) ++end;
    parts.push_back(end - first > 1 ? key.values[first] + ".." + key.values[end - 1]
                                    : ini_value(key.values[first]));
  }
  return fmt::format("{}", fmt::join(parts, " | "));
}

}  // namespace

std::vector<const Usage*> runnable_commands() {
  std::vector<const Usage*> runnable;
  for (const Usage* command : commands()) {
    if (command->synopsis().runs_in_experiments) runnable.push_back(command);
  }
  return runnable;
}

const Usage& experiment_usage() {
  static const Usage kUsage([] {
    Synopsis run{.name = "run",
                 .argument = "CONFIG",
                 .purpose = "run an experiment file, and write a results folder",
                 .examples = "run study.ini\nrun study.ini --games 1e9 --out-dir results/large",
                 .takes = {"Experiment"},
                 .formats = {Format::kCsv, Format::kHtml, Format::kSvg, Format::kPdf},
                 .note =
                     "Each flag is also a key of the file, and replaces that key or its sweep. The defaults "
                     "are the command's."};
    for (const Usage* command : runnable_commands()) {
      for (const Option& option : command->options()) run.takes.push_back(option.name);
    }
    return run;
  }());
  return kUsage;
}

std::size_t Experiment::runs() const {
  std::size_t runs = 1;
  for (const SweptKey& key : sweep) {
    runs *= key.values.size();
    if (runs > kMaxRuns) throw Error(std::string(kTooManyRuns)).at(file, key.line);
  }
  return runs;
}

std::vector<std::string> Experiment::swept_values(std::size_t run) const {
  std::vector<std::string> chosen(sweep.size());
  for (std::size_t key = sweep.size(); key-- > 0; run /= sweep[key].values.size()) {
    chosen[key] = sweep[key].values[run % sweep[key].values.size()];
  }
  return chosen;
}

Values Experiment::values(std::size_t run) const {
  Values all = fixed;
  for (std::size_t key = 0; std::string & text : swept_values(run)) {
    all[sweep[key].name] = {std::move(text), file, sweep[key].line};
    ++key;
  }
  if (std::ranges::find(sweep, "command", &SweptKey::name) != sweep.end()) {
    std::erase_if(
        all, [command = all["command"].text](const auto& entry) { return is_foreign(entry.first, command); });
  }
  return all;
}

void Experiment::override_with(const Values& flags) {
  if (const auto command = flags.find("command"); command != flags.end()) {
    std::erase_if(fixed, [&](const auto& entry) { return is_foreign(entry.first, command->second.text); });
    std::erase_if(sweep, [&](const SweptKey& key) { return is_foreign(key.name, command->second.text); });
  }
  for (const auto& [name, value] : flags) fixed[name] = value;
  std::erase_if(sweep, [&](const SweptKey& key) { return flags.contains(key.name); });
}

Experiment parse_experiment(std::string_view text, const std::string& name) {
  Experiment experiment{name};
  std::map<std::string, std::uint64_t> line_of;
  bool in_sweep = false;
  Lines lines(text, name);
  for (std::string_view line; lines.next(line);) {
    if (line.starts_with(kTitleMark) && text.starts_with(kIniBanner))
      experiment.title = line.substr(kTitleMark.size());
    try {
      line = without_comment(trim(line));
      if (line.empty()) continue;
      if (line.starts_with('[')) {
        in_sweep = line.ends_with(']') && lower_case(trim(line.substr(1, line.size() - 2))) == "sweep";
        if (!in_sweep) throw Error("the only section is [sweep], not " + quote(line));
        continue;
      }
      const auto [key, value] = parse_setting(line);
      if (const auto [earlier, is_new] = line_of.emplace(key, lines.number()); !is_new) {
        throw Error(fmt::format("{} is already set on line {}", key, earlier->second));
      }
      if (in_sweep) {
        experiment.sweep.push_back(swept_key(key, value, lines.number()));
      } else if (value.find('|') != std::string::npos && unquoted(value) == value) {
        throw Error("several values belong under [sweep]");
      } else {
        experiment.fixed[key] = {std::string(unquoted(value)), name, lines.number()};
      }
    } catch (const Error& error) {
      throw error.at(name, lines.number());
    }
  }
  return experiment;
}

std::string title_line(const std::string& title) {
  return fmt::format("\n{}{}\n", kTitleMark, printable(title));
}

std::string to_ini(const Experiment& experiment) {
  std::string text = fmt::format("{} Run it again to repeat these results.\n", kIniBanner);
  for (const Option& option : option_table()) {
    const auto found = experiment.fixed.find(option.name);
    const bool matters = option.affects_results() || option.name == "command" || option.name == "table";
    if (found != experiment.fixed.end() && matters)
      text += fmt::format("{} = {}\n", option.name, ini_value(found->second.text));
  }
  if (!experiment.sweep.empty()) text += "\n[sweep]\n";
  for (const SweptKey& key : experiment.sweep) {
    text += fmt::format("{} = {}\n", key.name, values_text(key));
  }
  return text;
}

}  // namespace chutes
