#include "options/option_table.h"

#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "options/keywords.h"
#include "options/value_parsers.h"
#include "text.h"

namespace chutes::cli {
namespace {

constexpr Commands kSolve = only(Command::kSolve);
constexpr Commands kCompare = only(Command::kCompare);
constexpr Commands kOptimize = only(Command::kOptimize);
constexpr Commands kGenerate = only(Command::kGenerate);
constexpr Commands kPlay = only(Command::kPlay);
constexpr Commands kRun = only(Command::kRun);
constexpr Commands kSampling = only(Command::kSimulate) | kCompare;
constexpr Commands kGames = kAnalyses | kPlay;
constexpr Commands kAll = kGames | kGenerate | kRun;

/// A member of Settings, to read and to write.
template <class Type>
struct Field {
  Type& (*write)(Settings&);
  const Type& (*read)(const Settings&);
};

#define CHUTES_FIELD(member)                                              \
  Field<decltype(Settings().member)> {                                    \
    [](Settings& settings) -> auto& { return settings.member; },          \
        [](const Settings& settings) -> auto& { return settings.member; } \
  }

template <class Type, class Parse, class Show>
Binding read_into(std::string hint, Field<Type> field, Parse parse, Show show) {
  return {std::move(hint),
          [=](Settings& settings, std::string_view text) { field.write(settings) = parse(text); },
          [=](const Settings& settings) { return Json(show(field.read(settings))); }};
}

template <class Type, class Parse>
Binding read_into(std::string hint, Field<Type> field, Parse parse) {
  return read_into(std::move(hint), field, parse, std::identity());
}

/// For a number whose zero stands for "not given".
template <class Number>
Json null_if_zero(Number number) {
  return number == 0 ? Json() : Json(number);
}

template <class Type>
Binding count(Field<Type> field, std::uint64_t least, std::uint64_t most) {
  return read_into(
      "N", field, [=](std::string_view text) { return static_cast<Type>(parse_count(text, least, most)); },
      [=](Type number) { return least > 0 ? null_if_zero(number) : Json(number); });
}

template <class Choice>
Binding choice(Field<Choice> field) {
  return read_into(fmt::format("{}", fmt::join(keywords(Choice{}), "|")), field, parse_keyword<Choice>,
                   keyword<Choice>);
}

Binding toggle(Field<bool> field) { return read_into("", field, parse_switch); }

Binding share(Field<double> field, bool ends) {
  return read_into("P", field, [=](std::string_view text) { return parse_share(text, ends); });
}

Binding path(std::string hint, Field<std::string> field) {
  return read_into(std::move(hint), field, [](std::string_view text) { return std::string(text); });
}

Binding die(Field<std::optional<Die>> field) {
  return read_into("LIST", field, Die::parse,
                   [](const std::optional<Die>& given) { return given ? Json(given->weights()) : Json(); });
}

Binding unreported(Binding binding) {
  binding.show = nullptr;
  return binding;
}

Binding opponents() {
  const auto read = [](Settings& settings, std::string_view text) {
    const bool is_word = !trim(text).empty() && is_ascii_letter(trim(text)[0]);
    constexpr Words<2> kWords{"same", "fair"};
    settings.opponent_weights = is_word ? kWords.at(find_keyword(text, kWords)) : "list";
    if (!is_word) settings.simulation.players.opponents = Die::parse(text);
  };
  const auto show = [](const Settings& settings) {
    const std::optional<Die>& given = settings.players().opponents;
    return given && settings.opponent_weights == "list" ? Json(given->weights())
                                                        : Json(settings.opponent_weights);
  };
  return {"LIST|fair|same", read, show};
}

double parse_precision(std::string_view text) {
  const double precision = parse_number(text).value;
  if (precision == 0) throw Error("the precision must be above 0");
  return precision;
}

Json show_ranges(const std::vector<BoardRange>& ranges) {
  std::vector<std::string> parts;
  parts.reserve(ranges.size());
  for (const auto [first, last] : ranges) {
    parts.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
  }
  return parts.empty() ? Json() : Json(fmt::format("{}", fmt::join(parts, ",")));
}

std::vector<Option> make_table() {
  constexpr std::uint64_t kAny = std::numeric_limits<std::uint64_t>::max();
  constexpr std::uint64_t kLargestSize = 2000;
  // clang-format off
  return {
    {"Experiment", "command", kRun, "", "solve, simulate, compare or optimize",
     {"NAME", [](Settings&, std::string_view) {}, nullptr}},
    {"Experiment", "boards", kRun, "", "a board file, or a built-in board", path("BOARDS", CHUTES_FIELD(boards))},
    {"Experiment", "out-dir", kRun, "", "the results folder (default results/NAME, for NAME.ini)",
     unreported(path("DIR", CHUTES_FIELD(out_dir)))},

    {"Results", "distribution", kSolve | kSampling, "false", "give the whole distribution of a game's length",
     toggle(CHUTES_FIELD(distribution))},
    {"Results", "fraction", kSolve, "false", "give the means as exact fractions too", toggle(CHUTES_FIELD(fraction))},
    {"Results", "detail", kSolve, "false", "give each square's mean and visits, and each jump's use and worth",
     toggle(CHUTES_FIELD(detail))},

    {"Search", "objective", kOptimize, "win", "win a race most often, or need the fewest rolls",
     choice(CHUTES_FIELD(search.objective))},
    {"Search", "min-weight", kOptimize, "0", "the least chance of each face",
     share(CHUTES_FIELD(search.min_weight), true)},
    {"Search", "max-weight", kOptimize, "1", "the most chance of each face",
     share(CHUTES_FIELD(search.max_weight), true)},
    {"Search", "tolerance", kOptimize, "1e-4", "the relative gap that counts as proven",
     share(CHUTES_FIELD(search.tolerance), false)},
    {"Search", "proof-budget", kOptimize, "5000", "the most regions that the proof examines; 0 skips it",
     count(CHUTES_FIELD(search.proof_budget), 0, kAny)},

    {"Simulation", "games", kSampling | kOptimize, "", "games a board (default 1e6; with --precision, at most 1e12)",
     count(CHUTES_FIELD(simulation.games), 1, kMaxGames)},
    {"Simulation", "precision", kSampling, "", "play until the mean rolls are known to within E, at 95%",
     read_into("E", CHUTES_FIELD(simulation.precision), parse_precision, null_if_zero<double>)},
    {"Simulation", "engine", kSampling, "fast", "vector kernels, plain Boost.Random, or counts of games",
     choice(CHUTES_FIELD(simulation.engine))},
    {"Simulation", "alpha", kCompare, "0.001", "the chance of any false alarm", share(CHUTES_FIELD(alpha), false)},
    {"Simulation", "sample-weights", kCompare, "", "simulate the player with this die, to plant a bias",
     die(CHUTES_FIELD(sample_die))},

    {"Random boards", "size", kGenerate | kPlay, "", "a random N x N board", count(CHUTES_FIELD(size), 1, kLargestSize)},
    {"Random boards", "snakes", kGenerate, "", "snakes a board (default SIZE)",
     count(CHUTES_FIELD(snakes), 0, kMaxSquares)},
    {"Random boards", "ladders", kGenerate, "", "ladders a board (default SIZE)",
     count(CHUTES_FIELD(ladders), 0, kMaxSquares)},
    {"Random boards", "count", kGenerate, "1", "how many boards", count(CHUTES_FIELD(count), 1, 2'000'000)},

    {"Play", "names", kPlay, "", "the players' names, between commas", read_into("LIST", CHUTES_FIELD(names), parse_names)},
    {"Play", "until", kPlay, "last", "stop at the first finish, with one player left, or when all have finished",
     choice(CHUTES_FIELD(until))},
    {"Play", "replay", kPlay, "", "use these rolls, such as 3,6,2", read_into("LIST", CHUTES_FIELD(replay), parse_rolls)},

    {"Rules", "start", kGames, "0", "the square on which a piece starts",
     count(CHUTES_FIELD(read.rules.start), 0, kMaxSquares - 1)},
    {"Rules", "dice", kGames, "1", "dice a roll", count(CHUTES_FIELD(read.rules.dice), 1, kMaxDice)},
    {"Rules", "faces", kGames, "", "faces a die (default 6, or the number of weights)",
     count(CHUTES_FIELD(faces), 1, kMaxFaces)},
    {"Rules", "weights", kGames & ~kOptimize, "", "the faces' weights, such as 1,1,1,1,1,2 (default equal)",
     die(CHUTES_FIELD(weights))},
    {"Rules", "overshoot", kGames, "stay", "what a roll past the last square does",
     choice(CHUTES_FIELD(read.rules.overshoot))},
    {"Rules", "jump-rule", kGames, "once", "one jump a roll, or each that the last one leads to",
     choice(CHUTES_FIELD(read.rules.jump_rule))},
    {"Rules", "last-chute", kGames, "take", "whether a chute on the last square counts",
     choice(CHUTES_FIELD(read.rules.last_chute))},
    {"Rules", "sixes", kGames, "none", "a six rolls again; under cancel, a third undoes the turn",
     choice(CHUTES_FIELD(read.rules.sixes))},
    {"Rules", "six-on", kGames, "", "the roll that counts as a six (default dice x faces)",
     count(CHUTES_FIELD(read.rules.six_on), 1, std::uint64_t{kMaxDice} * kMaxFaces)},
    {"Rules", "max-rolls", kGames, "1e6", "the cap on a piece's rolls, and on exact distributions and races",
     count(CHUTES_FIELD(simulation.max_rolls), 1, kMaxGames)},

    {"Race", "players", kGames, "", "pieces in the race (default 1; 2 for play and --objective win)",
     count(CHUTES_FIELD(simulation.players.count), 1, kMaxPlayers)},
    {"Race", "seat", kGames, "1", "the player who throws the die in question",
     count(CHUTES_FIELD(simulation.players.seat), 1, kMaxPlayers)},
    {"Race", "opponent-weights", kGames, "", "the others' die (default same; fair for optimize)", opponents()},

    {"Board files", "only", kGames, "", "pick boards by number, such as 88 or 1-100,2372",
     read_into("LIST", CHUTES_FIELD(read.only), parse_ranges, show_ranges)},
    {"Board files", "squares", kGames, "", "the last square, for a file with no header",
     count(CHUTES_FIELD(read.squares), 1, kMaxSquares)},
    {"Board files", "strict", kGames, "false", "make every irregular line an error", toggle(CHUTES_FIELD(read.strict))},
    {"Board files", "skip-invalid", kGames, "false", "leave out invalid boards, with a warning",
     toggle(CHUTES_FIELD(read.skip_invalid))},

    {"Output", "format", kAll, "text", "the form of the output; play has no html, and generate only text and json",
     unreported(choice(CHUTES_FIELD(format)))},
    {"Output", "table", kSolve | kSampling, "boards", "what a row of CSV stands for",
     unreported(choice(CHUTES_FIELD(table)))},
    {"Output", "output", kAll, "", "write to this file, not to standard output",
     unreported(path("FILE", CHUTES_FIELD(output)))},
    {"Output", "quiet", kAll, "false", "print no progress, notes or warnings", unreported(toggle(CHUTES_FIELD(quiet)))},

    {"Running", "seed", kAll, "", "the seed of every random draw (default: drawn, and reported)",
     count(CHUTES_FIELD(simulation.seed), 0, kAny)},
    {"Running", "threads", kAll, "", "threads to use (default all cores)", unreported(count(CHUTES_FIELD(threads), 1, 1024))},
    {"Running", "max-memory", kAll, "4G", "refuse work that is estimated to need more",
     unreported(read_into("SIZE", CHUTES_FIELD(max_memory), parse_memory))},
  };
  // clang-format on
}

#undef CHUTES_FIELD

}  // namespace

std::span<const Option> option_table() {
  static const std::vector<Option> kTable = make_table();
  return kTable;
}

const Option* find_option(std::string_view name) {
  const auto found = std::ranges::find(option_table(), name, &Option::name);
  return found == option_table().end() ? nullptr : &*found;
}

std::string unknown_option(Command command, std::string_view name, std::string_view prefix) {
  const std::string typed = quote(fmt::format("{}{}", prefix, name));
  if (find_option(name) != nullptr) return fmt::format("{} does not apply to {}", typed, keyword(command));
  std::vector<std::string_view> names;
  for (const Option& option : option_table()) {
    if (option.serves(command)) names.push_back(option.name);
  }
  return fmt::format("unknown {} {}{}", prefix.empty() ? "key" : "flag", typed,
                     suggestion(name, names, prefix));
}

Json settings_json(const Settings& settings) {
  Json json{{"boards", settings.boards.empty() ? Json() : Json(settings.boards)}};
  for (const Option& option : option_table()) {
    const bool idle = option.name == "seed" && !settings.samples();
    if (option.serves(settings.command) && option.affects_results() && !idle) {
      json[std::string(option.name)] = option.binding.show(settings);
    }
  }
  return json;
}

}  // namespace chutes::cli
