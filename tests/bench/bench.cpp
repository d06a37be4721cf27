// The benchmark. Every time is a whole process's. Usage: bench
// marks|races|cliffs|growth|search|harder|design.
#include <fmt/format.h>
#include <gmpxx.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/process.h"

namespace chutes::testing {
namespace {

using Json = nlohmann::json;

constexpr int kRounds = 9;
constexpr std::string_view kKernelHeadings =
    "| Work | Mark | AVX2 | Range | Rolls a second | Best vectors |\n| --- | --- | --- | --- | --- | --- |\n";

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Of one piece of work's speed to another's, round by round.
struct Ratios {
  std::vector<double> all;
  std::vector<double> seconds;
  std::vector<double> other_seconds;

  [[nodiscard]] std::string text(bool is_short) const {
    return fmt::format("**{:.3g}**{} | {:.3g} to {:.3g}", median(all), is_short ? ", short" : "",
                       std::ranges::min(all), std::ranges::max(all));
  }
};

class Bench {
 public:
  Bench() : challenge_(challenge_file()) {
    if (challenge_.empty()) {
      fmt::print(
          "The challenge's file is absent (CHUTES_CHALLENGE_FILE), so 10,001 random boards stand in.\n");
      time("chutes generate 10 --count 10001 --seed 1 --output many");
    } else {
      std::filesystem::create_symlink(challenge_, folder_ / "many");
    }
    for (const int size : {30, 50, 100, 300, 1000, 2000})
      time(fmt::format("chutes generate {0} --seed 1 --output {0}x{0}", size));
    for (const int chutes : {1200, 4800})
      time(
          fmt::format("chutes generate 300 --snakes {0} --ladders {0} --seed 1 --output {0}-chutes", chutes));
  }

  void kernels() const {
    const Work fair = counted("baseline_loop 2e6");
    const Work loaded = counted("baseline_loop 6e5 1 2 3 4 5 6");
    fmt::print(kKernelHeadings);
    kernel_row("classic", 40, simulation("classic --games 1.5e8"), fair);
    kernel_row("loaded die, against the loaded baseline", 55,
               simulation("classic --games 1e8 --weights 1,2,3,4,5,6"), loaded);
    kernel_row("10,001 boards, 2e4 games each", 15, simulation("many --games 2e4"), fair);
    kernel_row("30 x 30", 14, simulation("30x30 --games 1e7"), fair);
    for (const auto& [flags, games, mark] : {std::tuple{"--sixes cancel", 5e7, 17},
                                             {"--enter-on 6 --sixes cancel --miss 15,55:2", 4e7, 14},
                                             {"--players 4", 2e7, 22},
                                             {"--players 100", 6e5, 16},
                                             {"--dice 2", 1e8, 0},
                                             {"--faces 1,1,2,3,0,-2", 1e7, 0},
                                             {"--choose ladders", 5e7, 0},
                                             {"--dice 2 --choose die", 1e8, 0}}) {
      kernel_row(fmt::format("`{}`", flags), mark,
                 simulation(fmt::format("classic --games {:.0f} {}", games, flags)), fair);
    }
    kernel_row("the fair die alone", 0, counted("dice_alone 8e9"), fair);
    kernel_row("the loaded die alone", 0, counted("dice_alone 4e9 1,2,3,4,5,6"), loaded);
  }

  void races() const {
    const Work fair = counted("baseline_loop 2e6");
    fmt::print(kKernelHeadings);
    for (const auto& [arguments, games, mark] :
         {std::tuple{"classic --players 2 --capture start", 2e7, 15.0},
          {"classic --players 2 --capture swap", 2e7, 0},
          {"classic --players 2 --capture back", 2e7, 0},
          {"classic --players 2 --enter-on 6 --sixes again --capture start", 4e6, 5},
          {"classic --players 4 --enter-on 6 --sixes again --capture start", 1e6, 2},
          {"classic --players 4 --leads", 1e6, 3},
          {"classic --players 2 --dice 2 --capture start", 4e6, 4},
          {"30x30 --players 2 --capture start", 1e6, 4},
          {"classic --players 3 --enter-on 1,6 --sixes cancel --miss 15,55:2 --again 33 --capture start "
           "--leads",
           1e6, 1.5}}) {
      kernel_row(fmt::format("`{}`", arguments), mark,
                 simulation(fmt::format("{} --games {:.0f}", arguments, games)), fair);
    }
  }

  /// Times every pair of rules once, at the edges of what is promised, and lists the slowest.
  void cliffs() const {
    constexpr std::size_t kListed = 8;
    constexpr std::array kRules{"--dice 2",
                                "--faces 1,1,2,3,0,-2",
                                "--weights 1,2,3,4,5,6",
                                "--overshoot bounce",
                                "--jump-rule chain",
                                "--goal 80",
                                "--sixes cancel",
                                "--enter-on 6",
                                "--miss 15,55:2",
                                "--choose ladders",
                                "--capture start",
                                "--capture swap",
                                "--leads"};
    fmt::print("| Game | Rolls a second, over the baseline's |\n| --- | --- |\n");
    std::vector<std::pair<double, std::string>> found;
    for (const char* table :
         {"classic --players 2", "classic --players 8", "50x50 --players 2", "50x50 --players 8"}) {
      const Work fair = counted("baseline_loop 2e6");
      const double baseline = fair.rolls / time(fair.command).seconds;
      for (std::size_t second = 1; second < kRules.size(); ++second) {
        for (const char* first : std::span(kRules).first(second)) {
          const std::string game = fmt::format("{} {} {}", table, first, kRules[second]);
          if (const double rate = rolls_a_second(game); rate > 0) found.emplace_back(rate / baseline, game);
        }
      }
    }
    std::ranges::sort(found);
    for (const auto& [ratio, game] : std::span(found).first(kListed))
      fmt::print("| `{}` | {:.2g} |\n", game, ratio);
    const auto slow = std::ranges::count_if(found, [](const auto& one) { return one.first < 1; });
    fmt::print("\nOf {} games, {} are below the baseline, and the median is {:.2g}.\n", found.size(), slow,
               found[found.size() / 2].first);
  }

  void others() const {
    fmt::print("| Work | Against | Mark | Ratio | Range | Its time | Their time |\n");
    fmt::print("| --- | --- | --- | --- | --- | --- | --- |\n");
    const auto row = [&](std::string_view name, std::string_view against, double mark, const Work& own,
                         const Work& other) {
      const Ratios found = ratios({own}, other)[0];
      fmt::print("| {} | {} | {:.2g} | {} | {:.2g} s | {:.2g} s |\n", name, against, mark,
                 found.text(median(found.all) < mark), median(found.seconds), median(found.other_seconds));
    };
    const auto solving = [](std::string_view arguments) {
      return Work{fmt::format("chutes solve {} --threads 1", arguments)};
    };
    row("`solve many`", "Eigen, dense", 12, solving("many"), {"eigen_means dense many"});
    row("`solve 1000x1000`", "Eigen, sparse", 1.5, solving("1000x1000"), {"eigen_means sparse 1000x1000"});
    row("`solve 4800-chutes`", "`solve 1200-chutes`", 0.2, solving("4800-chutes"), solving("1200-chutes"));
    row("`solve 300x300 --sixes cancel`", "without", 0.1, solving("300x300 --sixes cancel"),
        solving("300x300"));
    row("two threads", "one thread", 1.8, simulation("classic --games 3e8", 2),
        simulation("classic --games 3e8"));
    row("`cohort`, 1e12 games", "baseline, 1e6 games", 1,
        {"chutes simulate classic --engine cohort --games 1e12 --threads 1"}, {"baseline_loop 1e6"});
    row("`cohort` on 100 x 100", "`fast`", 1, simulation("100x100 --games 5e5 --engine cohort"),
        simulation("100x100 --games 5e5"));
    row("`solve 300x300 --choose ladders`", "without", 1.0 / 60, solving("300x300 --choose ladders"),
        solving("300x300"));
    const std::string three = "classic --players 3 --capture start";
    row("an exact race of three with captures", "baseline, 2e6 games", 1 / 4.5, solving(three),
        {"baseline_loop 2e6"});
    row("the same on two threads", "one thread", 1.7, {"chutes solve --threads 2 " + three}, solving(three));
    const Ended largest = time(solving("1000x1000 --sixes cancel").command);
    fmt::print("\n`solve 1000x1000 --sixes cancel` takes {:.2g} s and {:.0f} MiB; the mark is 1,024 MiB.\n",
               largest.seconds, largest.mebibytes);
  }

  void marks() const {
    kernels();
    fmt::print("\n");
    others();
  }

  void growth() const {
    time("awk 1 many many many many many many many many many many >ten-times");
    fmt::print("| Command | Seconds | MiB |\n| --- | --- | --- |\n");
    for (const char* arguments :
         {"solve 100x100", "solve 2000x2000", "solve 30x30 --fraction --sixes cancel",
          "solve many --format csv", "solve ten-times --format csv", "solve classic --players 100",
          "simulate classic --games 1e6 --engine reference", "simulate 100x100 --games 1e6",
          "simulate 100x100 --games 1e6 --engine cohort", "simulate 1000x1000 --games 5e3",
          "simulate 1000x1000 --games 1e3 --sixes cancel", "generate 1000", "optimize classic",
          "duel classic", "solve classic --players 2 --capture start",
          "solve classic --players 3 --capture start",
          "simulate classic --games 1e6 --players 2 --capture start --sixes again"}) {
      std::vector<double> seconds;
      double mebibytes = 0;
      for (int round = 0; round < 3; ++round) {
        const Ended ended = time(fmt::format("chutes {} --seed 1 --threads 1 >/dev/null", arguments));
        seconds.push_back(ended.seconds);
        mebibytes = std::max(mebibytes, ended.mebibytes);
      }
      fmt::print("| `{}` | {:.2g} | {:.0f} |\n", arguments, median(seconds), mebibytes);
    }
  }

  void search() const {
    fmt::print("| Options | Have a best die | Proven | Seconds for each |\n| --- | --- | --- | --- |\n");
    for (const char* options : {"--objective win", "--objective rolls", "--objective win --min-weight 0.05",
                                "--objective rolls --min-weight 0.05"}) {
      const Ended ended = time(search_of(100, options) + " --threads 1");
      const Json summary = Json::parse(ended.out)["summary"];
      const int found = summary["found"];
      fmt::print("| `{}` | {} | {} | {:.2g} |\n", options, found, summary["proven"].get<int>(),
                 ended.seconds / found);
    }
    const Work exact{"chutes solve classic --players 2 --capture start --threads 1"};
    for (const char* floor : {"0", "0.05"}) {
      const Work search{fmt::format(
          "chutes optimize classic --capture start --min-weight {} --proof-budget 0 --games 0 --threads 1",
          floor)};
      fmt::print("Under captures, with a floor of {}, the search costs {:.0f} exact solves.\n", floor,
                 median(ratios({exact}, search)[0].all));
    }
    fmt::print("Four players with captures take {:.0f} s on every core.\n",
               time("chutes optimize classic --players 4 --capture start --seed 1").seconds);
  }

  /// A proof that does not close takes its whole budget, so these have few boards, and use every thread.
  void harder_searches() const {
    fmt::print("| Options | Proven | Widest gap left | Seconds for each |\n| --- | --- | --- | --- |\n");
    for (const char* flags : {"--dice 2", "--dice 2 --objective rolls", "--sixes cancel", "--faces 8",
                              "--faces 8 --objective rolls", "--faces 12", "--faces 20"}) {
      const Ended ended = time(search_of(10, flags));
      const Json result = Json::parse(ended.out);
      double gap = 0;
      for (const Json& board : result["boards"]) {
        if (board["value"].is_null() || board["proven"] == true) continue;
        gap = std::max(gap, std::abs((board["bound"].get<double>() / board["value"].get<double>()) - 1));
      }
      const int found = result["summary"]["found"];
      fmt::print("| `{}` | {} of {} | {:.2g}% | {:.2g} |\n", flags, result["summary"]["proven"].get<int>(),
                 found, 100 * gap, ended.seconds / found);
    }
  }

  /// IBM's Ponder This of February 2020, and the study of a children's game.
  void designs() const {
    fmt::print("| Design | Mark | Median of five seeds | Range |\n| --- | --- | --- | --- |\n");
    const auto row = [&](std::string_view name, int mark, std::string_view command) {
      std::vector<double> seconds;
      for (int seed = 1; seed <= 5; ++seed)
        seconds.push_back(time(fmt::format("{0} --threads 1 --seed {1}", command, seed)).seconds);
      fmt::print("| {} | {} s | **{:.2g} s** | {:.2g} to {:.2g} |\n", name, mark, median(seconds),
                 std::ranges::min(seconds), std::ranges::max(seconds));
    };
    const std::string ten_jumps = "chutes design 10 --snakes 5 --ladders 5 --target rolls.mean=66.978705";
    row("ten jumps, to six decimals", 2, ten_jumps + " --tolerance 7e-9");
    const std::string family =
        "chutes design 8 --enter-on 6 --sixes again --capture start --miss 30 --overshoot win --target "
        "race.rounds.mean=14";
    row("14 rounds for two, with two limits", 30,
        family +
            " --players 2 --tolerance 0.01 --at-most race.rounds.quantiles.p97_5=28 --at-least min_rolls=5");
    row("14 rounds for four, within 0.1%", 60, family + " --players 4");
    row("the children's game", 60, "chutes run " CHUTES_SOURCE_DIR "/experiments/children.ini");
    fmt::print("\n| Seed | Seconds | Off 66.978705007555420778 by |\n| --- | --- | --- |\n");
    for (int seed = 1; seed <= 3; ++seed) {
      const Ended ended =
          run(fmt::format("exec timeout -s INT 60 {}007555420778 --budget 1e15 --tolerance 1e-18 --fraction "
                          "--format json --threads 1 --seed {}",
                          ten_jumps, seed));
      const std::string mean = Json::parse(ended.out)["boards"][0]["exact"]["rolls"]["mean_fraction"];
      const mpq_class off = mpq_class(mean) - mpq_class("66978705007555420778/1000000000000000000");
      fmt::print("| {} | {:.0f} | {:.1e} |\n", seed, ended.seconds, off.get_d());
    }
  }

 private:
  struct Work {
    std::string command;
    double rolls = 1;  ///< left at 1 where both sides do the same job
  };

  Ended time(const std::string& command) const {  // NOLINT(modernize-use-nodiscard): some only make files
    static_cast<void>(std::fflush(stdout));
    Ended ended = run("exec " + command, folder_.path());
    if (ended.status != 0) throw std::runtime_error(command + " failed: " + ended.err);
    return ended;
  }

  /// For a program that prints its rolls.
  [[nodiscard]] Work counted(const std::string& command) const {
    return {command, std::stod(time(command).out)};
  }

  /// Only the rolls of pieces that finish are credited. Every piece of a race is played to its end, but under
  /// captures only the turns up to the first finish count.
  static double rolls_in(const Json& result) {
    double rolls = 0;
    for (const Json& board : result["boards"]) {
      const double finished = board["finished"];
      if (finished == 0) continue;
      rolls += board["rolls"].is_null() ? finished * board["race"]["turns"]["mean"].get<double>()
                                        : finished * board["rolls"]["mean_if_finished"].get<double>() *
                                              result["settings"]["players"].get<double>();
    }
    return rolls;
  }

  [[nodiscard]] Work simulation(const std::string& arguments, int threads = 1) const {
    const std::string command = fmt::format("chutes simulate {} --seed 1 --threads {}", arguments, threads);
    return {command, rolls_in(Json::parse(time(command + " --format json").out))};
  }

  /// With Highway held to AVX2, and then with the processor's best vectors.
  void kernel_row(std::string_view name, double mark, const Work& own, const Work& other) const {
    const std::vector<Ratios> found =
        ratios({{"env CHUTES_VECTORS=AVX2 " + own.command, own.rolls}, own}, other);
    fmt::print("| {} | {} | {} | {:.2g}e9 | {:.3g} |\n", name, mark > 0 ? fmt::format("{}", mark) : "",
               found[0].text(median(found[0].all) < mark), own.rolls / median(found[0].seconds) / 1e9,
               median(found[1].all));
  }

  /// Of a race, with AVX2, from the first run that is long enough to time. Under captures it counts turns up
  /// to the first finish. 0 for rules that contradict each other, and for a game that is seldom won.
  [[nodiscard]] double rolls_a_second(const std::string& game) const {
    constexpr double kLeastSeconds = 0.1;
    for (double games = 1000;;) {
      const Ended ended = run(
          fmt::format(
              "CHUTES_VECTORS=AVX2 exec chutes simulate {} --games {:.0f} --seed 1 --threads 1 --format json",
              game, games),
          folder_.path());
      if (ended.status != 0) return 0;
      const Json result = Json::parse(ended.out);
      if (result["boards"][0]["finished"].get<double>() < games / 2) return 0;
      if (ended.seconds >= kLeastSeconds) return rolls_in(result) / ended.seconds;
      games = std::round(games * 2 * kLeastSeconds / ended.seconds);
    }
  }

  static std::string search_of(int boards, std::string_view options) {
    return fmt::format("chutes optimize many --only 1-{} --seed 1 --format json {}", boards, options);
  }

  [[nodiscard]] std::vector<Ratios> ratios(const std::vector<Work>& works, const Work& other) const {
    std::vector<Ratios> found(works.size());
    for (int round = 0; round < kRounds; ++round) {
      const double other_seconds = time(other.command).seconds;
      for (std::size_t at = 0; at < works.size(); ++at) {
        const double seconds = time(works[at].command).seconds;
        found[at].seconds.push_back(seconds);
        found[at].other_seconds.push_back(other_seconds);
        found[at].all.push_back(works[at].rolls / seconds / (other.rolls / other_seconds));
      }
    }
    return found;
  }

  std::string challenge_;
  Scratch folder_;
};

}  // namespace
}  // namespace chutes::testing

int main(int argc, char** argv) try {
  using chutes::testing::Bench;
  const std::map<std::string, void (Bench::*)() const> parts{
      {"marks", &Bench::marks},   {"races", &Bench::races},   {"cliffs", &Bench::cliffs},
      {"growth", &Bench::growth}, {"search", &Bench::search}, {"harder", &Bench::harder_searches},
      {"design", &Bench::designs}};
  if (argc != 2 || !parts.contains(argv[1]))
    throw std::invalid_argument("give marks, races, cliffs, growth, search, harder or design");
  (Bench().*parts.at(argv[1]))();
} catch (const std::exception& error) {
  static_cast<void>(std::fprintf(stderr, "bench: %s\n", error.what()));
  return 2;
}
