// The benchmark. Every time is a whole process's. Usage: bench marks|growth|search|harder.
#include <fmt/format.h>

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
  }

  void marks() const {
    const Work fair = counted("baseline_loop 3e6");
    const Work loaded = counted("baseline_loop 1e6 1 2 3 4 5 6");
    fmt::print("| Work | Against | Mark | Ratio | Range | Its time | Their time | Rolls a second |\n");
    fmt::print("| --- | --- | --- | --- | --- | --- | --- | --- |\n");
    ratio("classic", "baseline", 22, simulation("classic --games 3e8"), fair);
    ratio("classic, loaded die", "loaded baseline", 40,
          simulation("classic --games 2e8 --weights 1,2,3,4,5,6"), loaded);
    ratio("10,001 boards, 5e4 games each", "baseline", 15, simulation("many --games 5e4"), fair);
    ratio("30 x 30", "baseline", 8, simulation("30x30 --games 1e7"), fair);
    ratio("`--sixes cancel`", "baseline", 8, simulation("classic --games 6e7 --sixes cancel"), fair);
    ratio("`--players 4`", "baseline", 8, simulation("classic --games 2e7 --players 4"), fair);
    ratio("two threads", "one thread", 1.8, simulation("classic --games 6e8", 2),
          simulation("classic --games 6e8"));
    ratio("`solve`, 10,001 boards", "Eigen, dense", 5, {"chutes solve many --threads 1"},
          {"eigen_means dense many"});
    ratio("`solve`, 1000 x 1000", "Eigen, sparse", 1.5, {"chutes solve 1000x1000 --threads 1"},
          {"eigen_means sparse 1000x1000"});
    ratio("`cohort`, 1e12 games", "baseline, 1e6 games", 1,
          {"chutes simulate classic --engine cohort --games 1e12 --threads 1"}, {"baseline_loop 1e6"});
    ratio("the fair die alone", "baseline", 0, counted("dice_alone 2e10"), fair);
    ratio("the loaded die alone", "loaded baseline", 0, counted("dice_alone 1e10 1,2,3,4,5,6"), loaded);
  }

  void growth() const {
    time("chutes generate 300 --snakes 1200 --ladders 1200 --seed 1 --output 1200-chutes");
    time("chutes generate 300 --snakes 2400 --ladders 2400 --seed 1 --output 2400-chutes");
    time("awk 1 many many many many many many many many many many >ten-times");
    fmt::print("| Command | Seconds | MiB |\n| --- | --- | --- |\n");
    for (const char* arguments :
         {"solve 100x100",
          "solve 300x300",
          "solve 1000x1000",
          "solve 2000x2000",
          "solve 1200-chutes",
          "solve 2400-chutes",
          "solve many --format csv",
          "solve ten-times --format csv",
          "solve classic --players 100",
          "simulate classic --games 1e7",
          "simulate classic --games 1e9",
          "simulate classic --games 1e7 --engine reference",
          "simulate classic --games 1e6 --players 100",
          "simulate 100x100 --games 1e6",
          "simulate 1000x1000 --games 2e4",
          "generate 1000",
          "optimize classic",
          "optimize classic --objective rolls",
          "solve classic --players 2 --capture start",
          "solve classic --players 3 --capture start",
          "simulate classic --games 1e6 --players 2 --capture start",
          "simulate classic --games 1e7 --enter-on 6 --sixes cancel --miss 15,55:2"}) {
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

  /// Only the rolls of pieces that finish are credited. Every piece of a race is played to its end.
  [[nodiscard]] Work simulation(const std::string& arguments, int threads = 1) const {
    Work work{fmt::format("chutes simulate {} --seed 1 --threads {}", arguments, threads), 0};
    const Json result = Json::parse(time(work.command + " --format json").out);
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

  /// A `mark` of 0 is none.
  void ratio(std::string_view name, std::string_view against, double mark, const Work& own,
             const Work& other) const {
    std::vector<double> own_seconds;
    std::vector<double> other_seconds;
    std::vector<double> ratios;
    for (int round = 0; round < kRounds; ++round) {
      other_seconds.push_back(time(other.command).seconds);
      own_seconds.push_back(time(own.command).seconds);
      ratios.push_back(own.rolls / own_seconds.back() / (other.rolls / other_seconds.back()));
    }
    fmt::print("| {} | {} | {} | **{:.3g}**{} | {:.3g} to {:.3g} | {:.2g} s | {:.2g} s | {} |\n", name,
               against, mark > 0 ? fmt::format("{}", mark) : "", median(ratios),
               median(ratios) < mark ? ", short" : "", std::ranges::min(ratios), std::ranges::max(ratios),
               median(own_seconds), median(other_seconds),
               own.rolls > 1 ? fmt::format("{:.1f}e9", own.rolls / median(own_seconds) / 1e9) : "");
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
                                                             {"harder", &Bench::harder_searches}};
  if (argc != 2 || !parts.contains(argv[1]))
    throw std::invalid_argument("give marks, growth, search or harder");
  (Bench().*parts.at(argv[1]))();
} catch (const std::exception& error) {
  static_cast<void>(std::fprintf(stderr, "bench: %s\n", error.what()));
  return 2;
}
