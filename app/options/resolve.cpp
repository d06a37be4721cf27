// The defaults that depend on other options, and the checks between options.
#include "app/options/resolve.h"

#include <fmt/format.h>

#include <filesystem>
#include <numeric>
#include <random>

#include "app/options/keywords.h"
#include "app/options/rule_flags.h"
#include "app/options/value_parsers.h"
#include "base/numbers.h"
#include "base/terminal_text.h"
#include "base/text.h"
#include "game/choices.h"
#include "game/rule_checks.h"
#include "optimize/optimize_checks.h"
#include "sim/tally.h"

namespace chutes {
namespace {

std::string advice_for(const Option& option, const Value& value, const Usage& usage) {
  const bool lists_values =
      value.text.find("..") != std::string::npos || value.text.find('|') != std::string::npos;
  if (!lists_values || value.is_saved || !option.affects_results() || !usage.synopsis().runs_in_experiments)
    return "";
  return fmt::format(
      "; to try several values, put '{} = {}' under [sweep] in an experiment file, for 'chutes run'",
      option.name, printable(value.text));
}

/// Decimals below 1 whose sum is near 1 were likely meant as chances.
void note_rescaled_weights(const Values& values, std::string_view name, const std::optional<Die>& die,
                           Request& request) {
  if (!values.contains(name) || !die) return;
  const double sum = std::accumulate(die->weights().begin(), die->weights().end(), 0.0);
  if (std::ranges::max(die->weights()) >= 1 || std::abs(sum - 1) < 1e-9 || std::abs(sum - 1) > 0.25) return;
  request.warnings.push_back(
      fmt::format("the chances of --{} sum to {:.9g}, so they are rescaled to sum to 1", name, sum));
}

void read_values(const Values& values, Request& request) {
  const Usage& usage = *request.usage;
  for (const Option& row : option_table()) {
    const Option* own = usage.option(row.name);
    const Option& option = own != nullptr ? *own : row;
    const auto given = values.find(option.name);
    if (given == values.end()) {
      if (!option.fallback.empty()) option.binding.read(request, option.fallback);
      continue;
    }
    const auto& [name, value] = *given;
    const std::string_view prefix = value.file.empty() || value.is_saved ? "--" : "";
    if (own == nullptr && option.group != "Experiment")
      throw at_source(value, Error(usage.refusal_of(option.name, prefix), {name}));
    try {
      if (value.text.empty()) throw Error("the value is missing");
      option.binding.read(request, value.text);
    } catch (const Error& error) {
      const std::string cause =
          fmt::format("{}{}: {}{}", prefix, name, error.what(), advice_for(option, value, usage));
      throw at_source(value, Error(cause, {name}));
    }
  }
}

void settle_dice(const Values& values, Request& request) {
  Rules& rules = request.rules;
  const int faces = rules.die.faces();
  if (const auto given = values.find("faces"); given != values.end()) {
    Rules wanted;
    parse_faces(given->second.text, wanted);
    if (wanted.die.faces() != faces) {
      throw Error(
          fmt::format("--faces {} contradicts the {} weights of --weights", given->second.text, faces),
          {"faces", "weights"});
    }
  }
  if (request.sampling.planted_die && !rules.bag.empty())
    throw Error("--sample-weights does not go with --bag, whose dice are fair", {"sample-weights", "bag"});
  if (const std::optional<Die>& planted = request.sampling.planted_die;
      planted && planted->faces() != faces) {
    throw Error(
        fmt::format("--sample-weights has {} faces, but the player's die has {}", planted->faces(), faces),
        {"sample-weights"});
  }
  if (rules.six_on && rules.sixes == Sixes::kNone) {
    request.warnings.emplace_back("--six-on has no effect without a rule for --sixes");
  }
  check_choices(rules);
  if (!rules.six_on) rules.six_on = Outcomes(rules_of_a_roll(rules)).highest_roll();
}

void check_prerequisites(const Values& values, const Request& request) {
  for (const auto& [name, value] : values) {
    const Prerequisite& needs = find_option(name)->needs;
    if (needs.is_met(request)) continue;
    std::vector<std::string> to_blame = needs.options;
    to_blame.insert(to_blame.begin(), name);
    throw Error(fmt::format("--{} {}", name, needs.words), to_blame);
  }
}

void settle_players(const Values& values, Request& request) {
  Players& players = request.players;
  const int named = static_cast<int>(request.play.names.size());
  if (!values.contains("players")) {
    if (request.search.objective == Objective::kRolls) players.count = 1;
    if (named > 0) players.count = named;
    if (!players.starts.empty()) players.count = static_cast<int>(players.starts.size());
  }
  if (named == 0 || named == players.count) return;
  if (values.contains("players")) {
    throw Error(fmt::format("--players {} contradicts the {} names of --names", players.count, named),
                {"players", "names"});
  }
  throw Error(
      fmt::format("the {} squares of --starts contradict the {} names of --names", players.count, named),
      {"starts", "names"});
}

/// The first count is the one that is played, reported in full and saved with the board.
void settle_counts_of_players(const Values& values, Request& request) {
  const std::vector<int>& counts = request.designing.for_players;
  if (counts.empty()) return;
  for (const int count : counts) {
    if (std::ranges::count(counts, count) > 1)
      throw Error(fmt::format("--for-players lists {} twice", count), {"for-players"});
  }
  const auto given = values.find("players");
  if (given != values.end() && !given->second.is_saved && request.players.count != counts[0]) {
    throw Error(fmt::format("--players {} contradicts --for-players, which begins with {}",
                            request.players.count, counts[0]),
                {"players", "for-players"});
  }
  for (const int count : counts) {
    if (!request.players.starts.empty() && std::ssize(request.players.starts) != count) {
      throw Error(fmt::format("--starts gives the squares of {} seats, which contradicts --for-players {}",
                              request.players.starts.size(), count),
                  {"starts", "for-players"});
    }
    if (request.players.seat > count) {
      throw Error(fmt::format("--seat {} contradicts --for-players {}", request.players.seat, count),
                  {"seat", "for-players"});
    }
  }
  request.players.count = counts[0];
}

void settle_race(const Values& values, Request& request) {
  Players& players = request.players;
  if (!players.starts.empty() && values.contains("start")) {
    throw Error("--starts gives each seat its start, so it does not go with --start", {"starts", "start"});
  }
  if (players.seat <= std::ssize(players.starts)) request.rules.start = players.starts[players.seat - 1];
  if (request.opponents == Opponents::kFair) players.opponents = Die::fair(request.rules.die.faces());
  const auto warn_if_alone = [&](bool is_given, std::string_view flag) {
    if (is_given && players.count == 1 && request.designing.for_players.size() < 2)
      request.warnings.push_back(fmt::format("--{} has no effect with one player", flag));
  };
  warn_if_alone(players.capture != Capture::kNone, "capture");
  warn_if_alone(request.extras.leads, "leads");
  warn_if_alone(values.contains("opponent-weights"), "opponent-weights");
  warn_if_alone(players.opponent_strategy.has_value(), "opponent-strategy");
}

void warn_of_the_extension(Request& request) {
  const std::string extension =
      lower_case(std::filesystem::path(request.delivery.output).extension().string());
  for (const Format format : {Format::kJson, Format::kCsv, Format::kHtml, Format::kSvg, Format::kPdf}) {
    if (extension != "." + keyword(format) || format == request.delivery.format) continue;
    const std::string remedy = request.usage->writes(format) ? "; add --format " + keyword(format) : "";
    request.delivery.warning = fmt::format("{} gets {}, whatever its name says{}", request.delivery.output,
                                           keyword(request.delivery.format), remedy);
  }
}

void settle_output(const Values& values, Request& request) {
  const Format format = request.delivery.format;
  if (!request.usage->writes(format)) {
    throw Error(
        fmt::format("--format {} does not apply to {}{}", keyword(format), request.usage->name(),
                    is_a_sheet(format) ? "; 'chutes show' draws a board, and --figures writes charts" : ""),
        {"format"});
  }
  for (const std::string_view name : {"title", "paper"}) {
    if (values.contains(name) && !is_a_sheet(format))
      request.warnings.push_back(fmt::format("--{} has no effect without --format svg or pdf", name));
  }
  if (!request.order.falling.empty() && !request.order.rising.empty())
    throw Error("--sort contradicts --sort-up", {"sort", "sort-up"});
  if (request.delivery.table == CsvTable::kBoards) return;
  // An experiment always writes a CSV file, whatever it prints.
  if (!values.contains("command")) {
    if (values.contains("format") && request.delivery.format != Format::kCsv)
      throw Error("--table needs --format csv", {"table", "format"});
    request.delivery.format = Format::kCsv;
  }
  if (request.delivery.table != CsvTable::kDistribution && !request.usage->takes("detail")) {
    throw Error(fmt::format("--table {} applies to solve alone", keyword(request.delivery.table)), {"table"});
  }
  Request::Extras& extras = request.extras;
  if (request.delivery.table == CsvTable::kChoices && !request.has_choices())
    throw Error("--table choices needs a game with a choice, such as --choose or --bag gives", {"table"});
  const bool is_of_detail =
      request.delivery.table == CsvTable::kSquares || request.delivery.table == CsvTable::kJumps;
  extras.distribution |= request.delivery.table == CsvTable::kDistribution;
  extras.advice |= request.delivery.table == CsvTable::kChoices;
  extras.detail |= is_of_detail;
}

void settle_random_boards(const Values& values, Request& request) {
  Request::RandomBoards& random = request.random;
  if (!values.contains("snakes")) random.snakes = random.shape.mean_side();
  if (!values.contains("ladders")) random.ladders = random.shape.mean_side();
  if (random.shape.squares() != 0 && !request.boards.empty())
    throw Error("--size contradicts the board that is given", {"size", "from"});
}

void settle(const Values& values, Request& request) {
  constexpr std::uint64_t kMostGamesForAPrecision = 1'000'000'000'000;
  check_prerequisites(values, request);
  settle_dice(values, request);
  settle_players(values, request);
  settle_counts_of_players(values, request);
  settle_race(values, request);
  settle_output(values, request);
  if (!values.contains("format")) warn_of_the_extension(request);
  note_rescaled_weights(values, "weights", request.rules.die, request);
  note_rescaled_weights(values, "sample-weights", request.sampling.planted_die, request);
  if (request.opponents == Opponents::kListed)
    note_rescaled_weights(values, "opponent-weights", request.players.opponents, request);
  settle_random_boards(values, request);
  if (!values.contains("games") && request.sampling.precision > 0)
    request.sampling.games = kMostGamesForAPrecision;
  if (!values.contains("seed")) request.seed = draw_seed();
  check_rules(request.rules, request.players);
  // A search's games are only a check, which may be skipped.
  if (request.sampling.games > 0 || !request.usage->loads_the_die())
    check_options(request.simulate_options(1));
  if (request.usage->loads_the_die() && has_choices(request.rules)) refuse_choices(request.usage->name());
  request.usage->settle(values, request);
}

/// Removes the saved rules that the command does not take, and returns them.
Values set_aside(const Usage& usage, Values& values) {
  Values aside;
  for (const auto& [name, value] : values) {
    const bool is_of_the_die = usage.loads_the_die() && name == "opponent-weights" && value.text == "same";
    if (value.is_saved && (!usage.takes(name) || is_of_the_die)) aside.emplace(name, value);
  }
  for (const auto& [name, value] : aside) values.erase(name);
  // A search replaces the weights, but not the number of faces that they give.
  if (const auto weights = aside.find("weights"); weights != aside.end()) {
    Value faces = weights->second;
    faces.text = std::to_string(Die::parse(faces.text).faces());
    values.emplace("faces", faces);
  }
  return aside;
}

/// Removes the saved rules that a flag has left with nothing to do. Returns whether there were any.
bool drop_idle_rules(const Request& request, Values& values) {
  const auto is_a_flag = [&](const std::string& name) {
    const auto given = values.find(name);
    return given != values.end() && !given->second.is_saved;
  };
  return std::erase_if(values, [&](const auto& entry) {
           const Prerequisite& needs = find_option(entry.first)->needs;
           return entry.second.is_saved && !needs.is_met(request) &&
                  std::ranges::any_of(needs.options, is_a_flag);
         }) > 0;
}

/// "game.txt: --players 2", or empty.
std::string saved_text(Values values) {
  std::erase_if(values, [](const auto& entry) { return !entry.second.is_saved; });
  return values.empty() ? "" : values.begin()->second.file + ": " + flags_text(values);
}

}  // namespace

Request read_each(const Usage& usage, const Values& values) {
  Request request;
  request.usage = &usage;
  read_values(values, request);
  return request;
}

Request resolve(const Usage& usage, Values values, std::shared_ptr<const Request::Own> own) {
  const Values aside = set_aside(usage, values);
  Request request = read_each(usage, values);
  if (drop_idle_rules(request, values)) request = read_each(usage, values);
  request.own = std::move(own);
  request.saved_rules = saved_text(values);
  if (!aside.empty())
    request.warnings.push_back(
        fmt::format("{} sets aside these rules of {}", usage.name(), saved_text(aside)));
  try {
    settle(values, request);
  } catch (const Error& error) {
    throw at_source(blame(values, error), error);
  }
  return request;
}

std::uint64_t draw_seed() {
  constexpr std::uint64_t kLargestOf15Digits = 999'999'999'999'999;
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, kLargestOf15Digits)(device);
}

}  // namespace chutes
