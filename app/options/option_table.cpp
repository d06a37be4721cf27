// Every option, once; each command names those that it takes. The order of the rows is that of config.ini,
// whose text names a run's checkpoint.
#include <limits>

#include "app/options/bindings.h"

namespace chutes {
namespace {

std::vector<Option> make_table() {
  using namespace bindings;
  constexpr std::uint64_t kAny = std::numeric_limits<std::uint64_t>::max();
  const Prerequisite choices{{"choose", "bag"},
                             "needs a game with a choice, such as --choose or --bag gives",
                             [](const Request& it) { return it.has_choices(); }};
  const Prerequisite no_bag{{"bag"},
                            "does not go with --bag, whose dice are fair and have their own faces",
                            [](const Request& it) { return it.rules.bag.empty(); }};
  // clang-format off
  return {
    {"Experiment", "command", "", "the command to run, such as compare",
     {"NAME", [](Request&, std::string_view) {}, nullptr}},
    {"Experiment", "boards", "", "a board file, or a built-in board", path("BOARDS", CHUTES_MEMBER(boards))},
    {"Experiment", "out-dir", "", "the results folder",
     unreported(path("DIR", CHUTES_MEMBER(delivery.out_dir))), "results/NAME, for NAME.ini"},

    {"Results", "distribution", "false", "give the whole distribution of a game's length",
     toggle(CHUTES_MEMBER(extras.distribution))},
    {"Results", "fraction", "false", "give the means, and the chances in a race of two, as exact fractions too", toggle(CHUTES_MEMBER(extras.fraction))},
    {"Results", "detail", "false", "give each square's mean and visits, and each jump's use and worth",
     toggle(CHUTES_MEMBER(extras.detail))},
    {"Results", "leads", "false", "give how often the lead changes hands in a race",
     toggle(CHUTES_MEMBER(extras.leads))},
    {"Results", "advice", "false", "give each decision, with what every option is worth",
     toggle(CHUTES_MEMBER(extras.advice)), "", choices},

    {"Aims", "target", "", "figures to reach, such as rolls.mean=30,rolls.sd=12", aims(AimKind::kTarget)},
    {"Aims", "at-most", "", "upper limits, such as rolls.quantiles.p90=50", aims(AimKind::kAtMost)},
    {"Aims", "at-least", "", "lower limits, such as min_rolls=6", aims(AimKind::kAtLeast)},
    {"Aims", "minimize", "", "a figure to make as small as the budget allows, such as race.edge", aims(AimKind::kMinimize)},
    {"Aims", "maximize", "", "or one to make large", aims(AimKind::kMaximize)},
    {"Aims", "for-players", "", "the numbers of players that the game is for, such as 2,3,4",
     numbers(CHUTES_MEMBER(designing.for_players), 1, kMaxPlayers), "--players"},

    {"Search", "from", "", "start from this board, and not from a random one of some SIZE", first_board()},
    {"Search", "keep", "", "leave the jumps that start on these squares, such as 1,80",
     numbers(CHUTES_MEMBER(designing.keep), 1, kMaxSquares)},
    {"Search", "budget", "", "the most boards that are solved", budget(CHUTES_MEMBER(designing.budget)), "a minute's worth"},
    {"Search", "objective", "win", "win a race most often, or need the fewest rolls",
     choice(CHUTES_MEMBER(search.objective))},
    {"Search", "min-weight", "0", "the least chance of each face",
     share(CHUTES_MEMBER(search.min_weight), true)},
    {"Search", "max-weight", "1", "the most chance of each face",
     share(CHUTES_MEMBER(search.max_weight), true)},
    {"Search", "tolerance", "1e-4", "the gap that counts as proven, or as meeting a target",
     share(CHUTES_MEMBER(search.tolerance), false)},
    {"Search", "proof-budget", "", "the most regions that the proof examines; 0 skips it",
     budget(CHUTES_MEMBER(search.proof_budget)), "half a minute's worth"},
    {"Search", "unnoticed", "", "allow only dice that a watcher needs T throws to notice",
     throws(CHUTES_MEMBER(search.unnoticed))},

    {"Simulation", "games", "1e6", "games a board", count(CHUTES_MEMBER(sampling.games), 0, kMaxGames)},
    {"Simulation", "precision", "", "play until the mean rolls (under captures, rounds) are known to within E, at 95%; --games is then 1e12 by default",
     precision(CHUTES_MEMBER(sampling.precision))},
    {"Simulation", "engine", "fast", "vector kernels, plain Boost.Random, or counts of games",
     choice(CHUTES_MEMBER(sampling.engine))},
    {"Simulation", "alpha", "0.001", "the chance of any false alarm", share(CHUTES_MEMBER(sampling.alpha), false)},
    {"Simulation", "sample-weights", "", "simulate the player with this die, to plant a bias",
     weights(CHUTES_MEMBER(sampling.planted_die))},

    {"Random boards", "size", "", "a random board of this side, or of so many columns and rows, such as 8x6", shape(CHUTES_MEMBER(random.shape))},
    {"Random boards", "snakes", "", "snakes a board", count(CHUTES_MEMBER(random.snakes), 0, kMaxSquares), "its mean side"},
    {"Random boards", "ladders", "", "ladders a board", count(CHUTES_MEMBER(random.ladders), 0, kMaxSquares), "its mean side"},
    {"Random boards", "count", "1", "how many boards", count(CHUTES_MEMBER(random.count), 1, 2'000'000)},

    {"Play", "names", "", "the players' names, between commas", read_into("LIST", CHUTES_MEMBER(play.names), parse_names)},
    {"Play", "until", "last", "stop at the first finish, with one player left, or when all have finished",
     choice(CHUTES_MEMBER(play.until))},
    {"Play", "replay", "", "use these rolls, such as 3,6,2", read_into("LIST", CHUTES_MEMBER(play.replay), parse_rolls)},

    {"Workbench", "host", "127.0.0.1", "the address or name to listen on; 0.0.0.0 lets in everyone on the network",
     unreported(path("HOST", CHUTES_MEMBER(serving.host)))},
    {"Workbench", "port", "", "the port to listen on; 0 for any that is free", unreported(count(CHUTES_MEMBER(serving.port), 0, 65'535)), "8168, or the next that is free"},
    {"Workbench", "no-open", "false", "only print the address, and open no browser",
     unreported(toggle(CHUTES_MEMBER(serving.opens_no_browser)))},

    {"Rules", "start", "0", "the square on which a piece starts",
     count(CHUTES_MEMBER(rules.start), 0, kMaxSquares - 1)},
    {"Rules", "dice", "1", "dice a roll", count(CHUTES_MEMBER(rules.dice), 1, kMaxDice)},
    {"Rules", "faces", "6", "faces a die, or what each shows, such as 1,1,2,3,0,-2; weights give as many", faces(), "", no_bag},
    {"Rules", "weights", "", "the faces' weights, such as 1,1,1,1,1,2", weights(CHUTES_MEMBER(rules.die)), "equal", no_bag},
    {"Rules", "overshoot", "stay", "what a roll past the last square does",
     choice(CHUTES_MEMBER(rules.overshoot))},
    {"Rules", "jump-rule", "once", "one jump a roll, or each that the last one leads to",
     choice(CHUTES_MEMBER(rules.jump_rule))},
    {"Rules", "last-chute", "take", "whether a jump that starts on the goal counts",
     choice(CHUTES_MEMBER(rules.last_chute))},
    {"Rules", "sixes", "none", "a six rolls again; a third in a row undoes all three, is lost, or restarts the piece",
     choice(CHUTES_MEMBER(rules.sixes))},
    {"Rules", "six-on", "", "the roll that counts as a six",
     roll(CHUTES_MEMBER(rules.six_on)), "the highest"},
    {"Rules", "enter-on", "", "the piece waits on its start for one of these rolls, such as 1,6",
     rolls(CHUTES_MEMBER(rules.enter_on))},
    {"Rules", "entry", "move", "the entering roll moves the piece, moves it one square, or only ends the wait",
     choice(CHUTES_MEMBER(rules.entry)), "",
     {{"enter-on"}, "needs --enter-on, which gives the rolls that enter", [](const Request& it) { return !it.rules.enter_on.empty(); }}},
    {"Rules", "goal", "", "the square that finishes", count(CHUTES_MEMBER(rules.goal), 1, kMaxSquares), "the last"},
    {"Rules", "miss", "", "squares that cost the next turn, or more: 15,55:2", misses(CHUTES_MEMBER(rules.miss))},
    {"Rules", "again", "", "squares that give one more roll", numbers(CHUTES_MEMBER(rules.again), 1, kMaxSquares)},
    {"Rules", "choose", "", "the player decides whether to climb ladders, or which die thrown is the roll: ladders,die", choose()},
    {"Rules", "bag", "", "the player picks one of these fair dice for each throw, such as 1,2,3/0,0,6", bag()},
    {"Rules", "strategy", "best", "the best for a piece alone, the furthest at once, or anything",
     choice(CHUTES_MEMBER(rules.strategy)), "", choices},
    {"Rules", "max-rolls", "1e6", "the cap on a piece's rolls, and on exact distributions and races",
     count(CHUTES_MEMBER(max_rolls), 1, kMaxGames)},

    {"Race", "players", "1", "pieces in the race", count(CHUTES_MEMBER(players.count), 1, kMaxPlayers)},
    {"Race", "seat", "1", "the player who throws the die in question",
     count(CHUTES_MEMBER(players.seat), 1, kMaxPlayers)},
    {"Race", "opponent-weights", "same", "the others' die", opponents()},
    {"Race", "opponent-strategy", "same", "the others' strategy", opponent_strategy(), "", choices},
    {"Race", "starts", "", "each seat's own start, such as 0,3,5",
     numbers(CHUTES_MEMBER(players.starts), 0, kMaxSquares - 1)},
    {"Race", "capture", "none", "landing on a rival sends it to its start, to where the mover stood, or a few squares back",
     choice(CHUTES_MEMBER(players.capture))},
    {"Race", "back", "3", "the squares that such a rival goes back", count(CHUTES_MEMBER(players.back), 1, kMaxSquares), "",
     {{"capture"}, "needs --capture back", [](const Request& it) { return it.players.capture == Capture::kBack; }}},

    {"Board files", "only", "", "pick boards by number, such as 88 or 1-100,2372",
     ranges(CHUTES_MEMBER(reading.only))},
    {"Board files", "squares", "", "the last square, for a file with no header",
     count(CHUTES_MEMBER(reading.squares), 1, kMaxSquares)},
    {"Board files", "strict", "false", "make every irregular line an error", toggle(CHUTES_MEMBER(reading.strict))},
    {"Board files", "skip-invalid", "false", "leave out invalid boards, with a warning",
     toggle(CHUTES_MEMBER(reading.skip_invalid))},
    {"Board files", "ignore-rules", "false", "drop the rules that the file gives", toggle(CHUTES_MEMBER(reading.ignores_rules))},
    {"Board files", "remove", "", "drop the jumps that start on these squares, such as 28,87",
     numbers(CHUTES_MEMBER(reading.edits.remove), 1, kMaxSquares)},
    {"Board files", "add", "", "then add or replace these jumps, such as 5:25,80:3", jumps(CHUTES_MEMBER(reading.edits.add))},

    {"Output", "sort", "", "list the boards by this column of CSV, falling, such as rolls.mean", column(CHUTES_MEMBER(order.falling))},
    {"Output", "sort-up", "", "the same, rising", column(CHUTES_MEMBER(order.rising))},
    {"Output", "top", "", "list only the first N boards; the summary still covers all", count(CHUTES_MEMBER(order.top), 1, kAny)},
    {"Output", "format", "text", "the form of the output", unreported(choice(CHUTES_MEMBER(delivery.format)))},
    {"Output", "table", "boards", "what a row of CSV stands for",
     unreported(choice(CHUTES_MEMBER(delivery.table)))},
    {"Output", "output", "", "write to this file, not to standard output",
     unreported(path("FILE", CHUTES_MEMBER(delivery.output)))},
    {"Output", "figures", "", "also write each picture of the HTML report into this folder, as SVG and PDF",
     unreported(path("DIR", CHUTES_MEMBER(delivery.figures)))},
    {"Output", "title", "Snakes and Ladders", "the heading of a sheet to print",
     unreported(read_into("TEXT", CHUTES_MEMBER(delivery.title), parse_title))},
    {"Output", "paper", "a4", "the size of that sheet", unreported(choice(CHUTES_MEMBER(delivery.paper)))},
    {"Output", "quiet", "false", "print no progress, notes or warnings", unreported(toggle(CHUTES_MEMBER(delivery.quiet)))},

    {"Running", "seed", "", "the seed of every random draw", count(CHUTES_MEMBER(seed), 0, kAny), "drawn, and reported"},
    {"Running", "threads", "", "threads to use", unreported(count(CHUTES_MEMBER(threads), 1, 1024)), "all cores"},
    {"Running", "max-memory", "4G", "refuse work that is estimated to need more",
     unreported(read_into("SIZE", CHUTES_MEMBER(max_memory), parse_memory))},
  };
  // clang-format on
}

}  // namespace

bool Option::needs_a_board() const {
  constexpr auto kOfAnyGame =
      std::to_array<std::string_view>({"start", "dice", "faces", "weights", "choose", "bag", "strategy",
                                       "players", "seat", "opponent-weights", "opponent-strategy", "starts"});
  return group == "Board files" || name == "leads" ||
         (is_a_rule() && std::ranges::count(kOfAnyGame, name) == 0);
}

std::span<const Option> option_table() {
  static const std::vector<Option> kTable = make_table();
  return kTable;
}

const Option* find_option(std::string_view name) {
  const auto found = std::ranges::find(option_table(), name, &Option::name);
  return found == option_table().end() ? nullptr : &*found;
}

}  // namespace chutes
