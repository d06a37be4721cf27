// The benchmark. Every time is a whole process's. Usage: bench marks|growth|search|harder|design.
#include <fmt/format.h>
#include <gmpxx.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/process.h"

namespace chutes::testing {
namespace {

using Json = nlohmann::json;

constexpr int kRounds = 9;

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
    for (const int size : {30, 100, 300, 1000, 2000})
      time(fmt::format("chutes generate {0} --seed 1 --output {0}x{0}", size));
    for (const int chutes : {1200, 4800})
      time(
          fmt::format("chutes generate 300 --snakes {0} --ladders {0} --seed 1 --output {0}-chutes", chutes));
  }

  /// With Highway held to AVX2, and then with the processor's best vectors.
  void kernels() const {
    const Work fair = counted("baseline_loop 2e6");
    const Work loaded = counted("baseline_loop 6e5 1 2 3 4 5 6");
    fmt::print(
        "| Work | Mark | AVX2 | Range | Rolls a second | Best vectors |\n| --- | --- | --- | --- | --- | --- "
        "|\n");
    const auto row = [&](std::string_view name, double mark, const Work& own, const Work& other) {
      const std::vector<Ratios> found =
          ratios({{"env CHUTES_VECTORS=AVX2 " + own.command, own.rolls}, own}, other);
      fmt::print("| {} | {} | {} | {:.1f}e9 | {:.3g} |\n", name, mark > 0 ? fmt::format("{}", mark) : "",
                 found[0].text(median(found[0].all) < mark), own.rolls / median(found[0].seconds) / 1e9,
                 median(found[1].all));
    };
    row("classic", 40, simulation("classic --games 1.5e8"), fair);
    row("loaded die, against the loaded baseline", 55,
        simulation("classic --games 1e8 --weights 1,2,3,4,5,6"), loaded);
    row("10,001 boards, 2e4 games each", 15, simulation("many --games 2e4"), fair);
    row("30 x 30", 14, simulation("30x30 --games 1e7"), fair);
    for (const auto& [flags, games, mark] : {std::tuple{"--sixes cancel", 5e7, 17},
                                             {"--enter-on 6 --sixes cancel --miss 15,55:2", 4e7, 14},
                                             {"--players 4", 2e7, 22},
                                             {"--players 100", 6e5, 16},
                                             {"--players 2 --capture start", 4e7, 15}}) {
      row(fmt::format("`{}`", flags), mark,
          simulation(fmt::format("classic --games {:.0f} {}", games, flags)), fair);
    }
    row("the fair die alone", 0, counted("dice_alone 8e9"), fair);
    row("the loaded die alone", 0, counted("dice_alone 4e9 1,2,3,4,5,6"), loaded);
  }

  void others() const {
    fmt::print("| Work | Against | Mark | Ratio | Range | Its time | Their time |\n");
    fmt::print("| --- | --- | --- | --- | --- | --- | --- |\n");
    const auto row = [&](std::string_view name, std::string_view against, double mark, const Work& own,
                         const Work& other) {
      const Ratios found = ratios({own}, other)[0];
      fmt::print("| {} | {} | {} | {} | {:.2g} s | {:.2g} s |\n", name, against, mark,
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
  }

  /// A proof that does not close takes its whole budget, so these have few boards, and use every thread.
  void harder_searches() const {
    fmt::print("| Options | Proven, for `win` | For `rolls` |\n| --- | --- | --- |\n");
    for (const char* flags : {"--faces 8", "--faces 12", "--dice 2", "--sixes cancel"}) {
      const auto share = [&](const char* objective) {
        const Json summary = Json::parse(
            time(search_of(10, fmt::format("--objective {} {}", objective, flags))).out)["summary"];
        return fmt::format("{} of {}", summary["proven"].get<int>(), summary["found"].get<int>());
      };
      fmt::print("| `{}` | {} | {} |\n", flags, share("win"), share("rolls"));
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
    row("the children's game", 30, "chutes run " CHUTES_SOURCE_DIR "/experiments/children.ini");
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
  /// captures only the rolls up to the first finish count.
  [[nodiscard]] Work simulation(const std::string& arguments, int threads = 1) const {
    Work work{fmt::format("chutes simulate {} --seed 1 --threads {}", arguments, threads), 0};
    const Json result = Json::parse(time(work.command + " --format json").out);
    if (const Json& first = result["boards"][0]; first["rolls"].is_null())
      return {work.command, first["games"].get<double>() * first["race"]["turns"]["mean"].get<double>()};
    for (const Json& board : result["boards"]) {
      if (board["finished"] == 0) continue;
      work.rolls += board["finished"].get<double>() * board["rolls"]["mean_if_finished"].get<double>();
    }
    work.rolls *= result["settings"]["players"].get<double>();
    return work;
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
  const std::map<std::string, void (Bench::*)() const> parts{{"marks", &Bench::marks},
                                                             {"growth", &Bench::growth},
                                                             {"search", &Bench::search},
                                                             {"harder", &Bench::harder_searches},
                                                             {"design", &Bench::designs}};
  if (argc != 2 || !parts.contains(argv[1]))
    throw std::invalid_argument("give marks, growth, search, harder or design");
  (Bench().*parts.at(argv[1]))();
} catch (const std::exception& error) {
  static_cast<void>(std::fprintf(stderr, "bench: %s\n", error.what()));
  return 2;
}
