// From values to settings: the defaults that depend on other options, and the checks between options.
#include "options/settings.h"

#include <fmt/core.h>

#include <random>

#include "optimize_checks.h"
#include "options/keywords.h"
#include "options/option_table.h"
#include "tally.h"
#include "text.h"

namespace chutes::cli {
namespace {

void read_values(const Values& values, Settings& settings) {
  for (const Option& option : option_table()) {
    const auto given = values.find(option.name);
    if (given == values.end()) {
      if (!option.fallback.empty()) option.binding.read(settings, option.fallback);
      continue;
    }
    const Value& value = given->second;
    const std::string_view prefix = value.file.empty() ? "--" : "";
    if (!option.serves(settings.command) && option.commands != only(Command::kRun)) {
      throw Error(at_source(value, unknown_option(settings.command, option.name, prefix)));
    }
    try {
      if (value.text.empty()) throw Error("the value is missing");
      option.binding.read(settings, value.text);
    } catch (const Error& error) {
      throw Error(at_source(value, fmt::format("{}{}: {}", prefix, option.name, error.what())));
    }
  }
}

void settle_dice(Settings& settings) {
  Rules& rules = settings.read.rules;
  rules.die = settings.weights.value_or(Die::fair(settings.faces == 0 ? rules.die.faces() : settings.faces));
  if (settings.faces != 0 && settings.faces != rules.die.faces()) {
    throw Error(
        fmt::format("--faces {} contradicts the {} weights of --weights", settings.faces, rules.die.faces()));
  }
  settings.faces = rules.die.faces();
  settings.weights = rules.die;
  if (settings.sample_die && settings.sample_die->faces() != settings.faces) {
    throw Error(fmt::format("--sample-weights has {} faces, but the player's die has {}",
                            settings.sample_die->faces(), settings.faces));
  }
  if (rules.six_on != 0 && rules.sixes == Sixes::kNone) {
    settings.warnings.emplace_back("--six-on has no effect without --sixes again or cancel");
  }
  if (rules.six_on == 0) rules.six_on = rules.dice * settings.faces;
}

void settle_players(const Values& values, Settings& settings) {
  Players& players = settings.simulation.players;
  const bool optimizes = settings.command == Command::kOptimize;
  const int named = static_cast<int>(settings.names.size());
  if (!values.contains("players")) {
    const bool races =
        settings.command == Command::kPlay || (optimizes && settings.search.objective == Objective::kWin);
    players.count = named > 0 ? named : 1 + static_cast<int>(races);
  } else if (named > 0 && named != players.count) {
    throw Error(fmt::format("--players {} contradicts the {} names of --names", players.count, named));
  }
  if (settings.opponent_weights.empty()) {
    settings.opponent_weights = optimizes ? "fair" : "same";
  } else if (players.count == 1) {
    settings.warnings.emplace_back("--opponent-weights has no effect with one player");
  }
  if (optimizes && settings.opponent_weights == "same") {
    throw Error("--opponent-weights same does not apply to optimize: give the opponents a list, or fair");
  }
  if (settings.opponent_weights == "fair") players.opponents = Die::fair(settings.faces);
}

void settle_output(const Values& values, Settings& settings) {
  const bool for_people_or_json = settings.format == Format::kText || settings.format == Format::kJson;
  if ((settings.command == Command::kPlay && settings.format == Format::kHtml) ||
      (settings.command == Command::kGenerate && !for_people_or_json)) {
    throw Error(
        fmt::format("--format {} does not apply to {}", keyword(settings.format), keyword(settings.command)));
  }
  if (settings.table == CsvTable::kBoards) return;
  // An experiment always writes a CSV file, whatever it prints.
  if (!values.contains("command")) {
    if (values.contains("format") && settings.format != Format::kCsv)
      throw Error("--table needs --format csv");
    settings.format = Format::kCsv;
  }
  if (settings.table != CsvTable::kDistribution && settings.command != Command::kSolve) {
    throw Error(fmt::format("--table {} applies to solve alone", keyword(settings.table)));
  }
  (settings.table == CsvTable::kDistribution ? settings.distribution : settings.detail) = true;
}

void settle(const Values& values, Settings& settings) {
  settle_dice(settings);
  settle_players(values, settings);
  settle_output(values, settings);
  if (!values.contains("games") && settings.simulation.precision > 0)
    settings.simulation.games = 1'000'000'000'000;
  if (!values.contains("seed")) settings.simulation.seed = draw_seed();
  if (!values.contains("snakes")) settings.snakes = settings.size;
  if (!values.contains("ladders")) settings.ladders = settings.size;
  if (settings.size != 0 && !settings.boards.empty())
    throw Error("--size contradicts the board that is given");
  for (const char* key : {"only", "squares"}) {
    if (settings.boards.empty() && settings.command == Command::kPlay && values.contains(key)) {
      throw Error(fmt::format("--{} needs a board file, and contradicts a random board", key));
    }
  }
  check_rules(settings.rules(), settings.players());
  check_options(settings.simulation);
  settings.search.simulation = settings.simulation;
  if (settings.command == Command::kOptimize) check_options(settings.search, settings.faces);
}

}  // namespace

std::string at_source(const Value& value, const std::string& cause) {
  return value.file.empty() ? cause : located(value.file, value.line, cause);
}

Value blame(const Values& values, std::string_view cause) {
  Value blamed;
  for (const auto& [name, value] : values) {
    if (value.line > blamed.line && cause.find("--" + name) != std::string_view::npos) blamed = value;
  }
  return blamed;
}

Settings resolve(Command command, const Values& values) {
  Settings settings;
  settings.command = command;
  read_values(values, settings);
  try {
    settle(values, settings);
  } catch (const Error& error) {
    throw Error(at_source(blame(values, error.what()), error.what()));
  }
  return settings;
}

std::uint64_t draw_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53U) - 1)(device);
}

}  // namespace chutes::cli
