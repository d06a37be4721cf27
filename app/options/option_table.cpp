// Every option, once. The order of the rows is that of config.ini, whose text names a run's checkpoint.
#include <limits>

#include "app/options/bindings.h"

namespace chutes {
namespace {

constexpr Commands kSolve = only(Command::kSolve);
constexpr Commands kCompare = only(Command::kCompare);
constexpr Commands kOptimize = only(Command::kOptimize);
constexpr Commands kDuel = only(Command::kDuel);
constexpr Commands kSearches = kOptimize | kDuel;
constexpr Commands kDesign = only(Command::kDesign);
constexpr Commands kGenerate = only(Command::kGenerate);
constexpr Commands kPlay = only(Command::kPlay);
constexpr Commands kRun = only(Command::kRun);
constexpr Commands kServe = only(Command::kServe);
constexpr Commands kSampling = only(Command::kSimulate) | kCompare;
constexpr Commands kGames = kAnalyses | kPlay;
constexpr Commands kShow = only(Command::kShow);
constexpr Commands kReaders = kGames | kShow;
constexpr Commands kAll = kReaders | kGenerate | kRun;

std::vector<Option> make_table() {
  using namespace bindings;
  constexpr std::uint64_t kAny = std::numeric_limits<std::uint64_t>::max();
  constexpr std::uint64_t kLargestSize = 2000;
  // clang-format off
  return {
    {"Experiment", "command", kRun, "", "solve, simulate, compare, optimize, duel or design",
     {"NAME", [](Request&, std::string_view) {}, nullptr}},
    {"Experiment", "boards", kRun, "", "a board file, or a built-in board", path("BOARDS", CHUTES_MEMBER(boards))},
    {"Experiment", "out-dir", kRun, "", "the results folder (default results/NAME, for NAME.ini)",
     unreported(path("DIR", CHUTES_MEMBER(delivery.out_dir)))},

    {"Results", "distribution", kSolve | kSampling | kDesign, "false", "give the whole distribution of a game's length",
     toggle(CHUTES_MEMBER(extras.distribution))},
    {"Results", "fraction", kSolve | kDesign, "false", "give the means as exact fractions too", toggle(CHUTES_MEMBER(extras.fraction))},
    {"Results", "detail", kSolve, "false", "give each square's mean and visits, and each jump's use and worth",
     toggle(CHUTES_MEMBER(extras.detail))},
    {"Results", "leads", kSolve | kSampling | kDesign, "false", "give how often the lead changes hands in a race",
     toggle(CHUTES_MEMBER(extras.leads))},

    {"Aims", "target", kDesign, "", "figures to reach, such as rolls.mean=30,rolls.sd=12", aims(AimKind::kTarget)},
    {"Aims", "at-most", kDesign, "", "upper limits, such as rolls.quantiles.p90=50", aims(AimKind::kAtMost)},
    {"Aims", "at-least", kDesign, "", "lower limits, such as min_rolls=6", aims(AimKind::kAtLeast)},
    {"Aims", "minimize", kDesign, "", "a figure to make as small as the budget allows, such as race.edge", aims(AimKind::kMinimize)},
    {"Aims", "maximize", kDesign, "", "or one to make large", aims(AimKind::kMaximize)},

    {"Search", "from", kDesign, "", "start from this board, and not from a random one of some SIZE", first_board()},
    {"Search", "keep", kDesign, "", "leave the jumps that start on these squares, such as 1,80",
     numbers(CHUTES_MEMBER(designing.keep), 1, kMaxSquares)},
    {"Search", "budget", kDesign, "", "the most boards that are solved (default a minute's worth)", budget(CHUTES_MEMBER(designing.budget))},
    {"Search", "objective", kOptimize, "win", "win a race most often, or need the fewest rolls",
     choice(CHUTES_MEMBER(search.objective))},
    {"Search", "min-weight", kSearches, "0", "the least chance of each face",
     share(CHUTES_MEMBER(search.min_weight), true)},
    {"Search", "max-weight", kSearches, "1", "the most chance of each face",
     share(CHUTES_MEMBER(search.max_weight), true)},
    {"Search", "tolerance", kSearches | kDesign, "",
     "the gap that counts as proven: relative, or in a duel absolute (default 1e-4); in design, the share by which a target may be off (default 1e-3)",
     share(CHUTES_MEMBER(search.tolerance), false)},
    {"Search", "proof-budget", kSearches, "", "the most regions that the proof examines (default half a minute's worth); 0 skips it",
     budget(CHUTES_MEMBER(search.proof_budget))},
    {"Search", "unnoticed", kSearches, "", "allow only dice that a watcher needs T throws to notice",
     throws(CHUTES_MEMBER(search.unnoticed))},

    {"Simulation", "games", kSampling | kSearches, "", "games a board (default 1e6; with --precision, at most 1e12)",
     count(CHUTES_MEMBER(sampling.games), 1, kMaxGames)},
    {"Simulation", "precision", kSampling, "", "play until the mean rolls (under captures, rounds) are known to within E, at 95%",
     precision(CHUTES_MEMBER(sampling.precision))},
    {"Simulation", "engine", kSampling, "fast", "vector kernels, plain Boost.Random, or counts of games",
     choice(CHUTES_MEMBER(sampling.engine))},
    {"Simulation", "alpha", kCompare, "0.001", "the chance of any false alarm", share(CHUTES_MEMBER(sampling.alpha), false)},
    {"Simulation", "sample-weights", kCompare, "", "simulate the player with this die, to plant a bias",
     weights(CHUTES_MEMBER(sampling.planted_die))},

    {"Random boards", "size", kGenerate | kPlay | kDesign, "", "a random N x N board", count(CHUTES_MEMBER(random.size), 1, kLargestSize)},
    {"Random boards", "snakes", kGenerate | kDesign, "", "snakes a board (default SIZE)",
     count(CHUTES_MEMBER(random.snakes), 0, kMaxSquares)},
    {"Random boards", "ladders", kGenerate | kDesign, "", "ladders a board (default SIZE)",
     count(CHUTES_MEMBER(random.ladders), 0, kMaxSquares)},
    {"Random boards", "count", kGenerate, "1", "how many boards", count(CHUTES_MEMBER(random.count), 1, 2'000'000)},

    {"Play", "names", kPlay, "", "the players' names, between commas", read_into("LIST", CHUTES_MEMBER(play.names), parse_names)},
    {"Play", "until", kPlay, "last", "stop at the first finish, with one player left, or when all have finished",
     choice(CHUTES_MEMBER(play.until))},
    {"Play", "replay", kPlay, "", "use these rolls, such as 3,6,2", read_into("LIST", CHUTES_MEMBER(play.replay), parse_rolls)},

    {"Workbench", "host", kServe, "127.0.0.1", "the address or name to listen on; 0.0.0.0 lets in everyone on the network",
     unreported(path("HOST", CHUTES_MEMBER(serving.host)))},
    {"Workbench", "port", kServe, "", "the port to listen on (default a free one)", unreported(count(CHUTES_MEMBER(serving.port), 0, 65'535))},
    {"Workbench", "no-open", kServe, "false", "only print the address, and open no browser",
     unreported(toggle(CHUTES_MEMBER(serving.opens_no_browser)))},

    {"Rules", "start", kReaders, "0", "the square on which a piece starts",
     count(CHUTES_MEMBER(rules.start), 0, kMaxSquares - 1)},
    {"Rules", "dice", kReaders, "1", "dice a roll", count(CHUTES_MEMBER(rules.dice), 1, kMaxDice)},
    {"Rules", "faces", kReaders, "", "faces a die (default 6, or the number of weights)",
     faces(CHUTES_MEMBER(rules.die))},
    {"Rules", "weights", kReaders & ~kSearches, "", "the faces' weights, such as 1,1,1,1,1,2 (default equal)",
     weights(CHUTES_MEMBER(rules.die))},
    {"Rules", "overshoot", kReaders, "stay", "what a roll past the last square does",
     choice(CHUTES_MEMBER(rules.overshoot))},
    {"Rules", "jump-rule", kReaders, "once", "one jump a roll, or each that the last one leads to",
     choice(CHUTES_MEMBER(rules.jump_rule))},
    {"Rules", "last-chute", kReaders, "take", "whether a jump that starts on the goal counts",
     choice(CHUTES_MEMBER(rules.last_chute))},
    {"Rules", "sixes", kReaders, "none", "a six rolls again; a third in a row undoes all three, is lost, or restarts the piece",
     choice(CHUTES_MEMBER(rules.sixes))},
    {"Rules", "six-on", kReaders, "", "the roll that counts as a six (default dice x faces)",
     count(CHUTES_MEMBER(rules.six_on), 1, std::uint64_t{kMaxDice} * kMaxFaces)},
    {"Rules", "enter-on", kReaders, "", "the piece waits on its start for one of these rolls, such as 1,6",
     numbers(CHUTES_MEMBER(rules.enter_on), 1, std::uint64_t{kMaxDice} * kMaxFaces)},
    {"Rules", "entry", kReaders, "move", "the entering roll moves the piece, moves it one square, or only ends the wait",
     choice(CHUTES_MEMBER(rules.entry))},
    {"Rules", "goal", kReaders, "", "the square that finishes (default the last)",
     count(CHUTES_MEMBER(rules.goal), 1, kMaxSquares)},
    {"Rules", "miss", kReaders, "", "squares that cost the next turn, or more: 15,55:2", misses(CHUTES_MEMBER(rules.miss))},
    {"Rules", "again", kReaders, "", "squares that give one more roll", numbers(CHUTES_MEMBER(rules.again), 1, kMaxSquares)},
    {"Rules", "max-rolls", kGames, "1e6", "the cap on a piece's rolls, and on exact distributions and races",
     count(CHUTES_MEMBER(max_rolls), 1, kMaxGames)},

    {"Race", "players", kReaders, "", "pieces in the race (default 1; 2 for play, duel and --objective win)",
     count(CHUTES_MEMBER(players.count), 1, kMaxPlayers)},
    {"Race", "seat", kReaders & ~kDuel, "1", "the player who throws the die in question",
     count(CHUTES_MEMBER(players.seat), 1, kMaxPlayers)},
    {"Race", "opponent-weights", kReaders & ~kDuel, "", "the others' die (default same; fair for optimize)", opponents()},
    {"Race", "starts", kReaders, "", "each seat's own start, such as 0,3,5",
     numbers(CHUTES_MEMBER(players.starts), 0, kMaxSquares - 1)},
    {"Race", "capture", kReaders, "none", "landing on a rival sends it back to its start",
     choice(CHUTES_MEMBER(players.capture))},

    {"Board files", "only", kReaders, "", "pick boards by number, such as 88 or 1-100,2372",
     ranges(CHUTES_MEMBER(reading.only))},
    {"Board files", "squares", kReaders, "", "the last square, for a file with no header",
     count(CHUTES_MEMBER(reading.squares), 1, kMaxSquares)},
    {"Board files", "strict", kReaders, "false", "make every irregular line an error", toggle(CHUTES_MEMBER(reading.strict))},
    {"Board files", "skip-invalid", kReaders, "false", "leave out invalid boards, with a warning",
     toggle(CHUTES_MEMBER(reading.skip_invalid))},
    {"Board files", "ignore-rules", kReaders, "false", "drop the rules that the file gives", toggle(CHUTES_MEMBER(reading.ignores_rules))},
    {"Board files", "remove", kReaders | kGenerate, "", "drop the jumps that start on these squares, such as 28,87",
     numbers(CHUTES_MEMBER(reading.edits.remove), 1, kMaxSquares)},
    {"Board files", "add", kReaders | kGenerate, "", "then add or replace these jumps, such as 5:25,80:3", jumps(CHUTES_MEMBER(reading.edits.add))},

    {"Output", "sort", kAnalyses, "", "list the boards by this column of CSV, falling, such as rolls.mean", column(CHUTES_MEMBER(order.falling))},
    {"Output", "sort-up", kAnalyses, "", "the same, rising", column(CHUTES_MEMBER(order.rising))},
    {"Output", "top", kAnalyses, "", "list only the first N boards; the summary still covers all", count(CHUTES_MEMBER(order.top), 1, kAny)},
    {"Output", "format", kAll, "text", "the form of the output; svg and pdf are for show and design, play has no html, and generate only text and json",
     unreported(choice(CHUTES_MEMBER(delivery.format)))},
    {"Output", "table", kSolve | kSampling, "boards", "what a row of CSV stands for",
     unreported(choice(CHUTES_MEMBER(delivery.table)))},
    {"Output", "output", kAll, "", "write to this file, not to standard output",
     unreported(path("FILE", CHUTES_MEMBER(delivery.output)))},
    {"Output", "figures", kAnalyses | kShow, "", "also write each picture of the HTML report into this folder, as SVG",
     unreported(path("DIR", CHUTES_MEMBER(delivery.figures)))},
    {"Output", "quiet", kAll | kServe, "false", "print no progress, notes or warnings", unreported(toggle(CHUTES_MEMBER(delivery.quiet)))},

    {"Running", "seed", kAll, "", "the seed of every random draw (default: drawn, and reported)",
     count(CHUTES_MEMBER(seed), 0, kAny)},
    {"Running", "threads", kAll, "", "threads to use (default all cores)", unreported(count(CHUTES_MEMBER(threads), 1, 1024))},
    {"Running", "max-memory", kAll, "4G", "refuse work that is estimated to need more",
     unreported(read_into("SIZE", CHUTES_MEMBER(max_memory), parse_memory))},
  };
  // clang-format on
}

}  // namespace

std::span<const Option> option_table() {
  static const std::vector<Option> kTable = make_table();
  return kTable;
}

}  // namespace chutes
