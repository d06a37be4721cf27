// A simulation that can be watched: more and more games, each time beside the exact answer.
#include "analysis/exact/joint/joint_race.h"
#include "base/memory.h"
#include "commands/analysis/illustrate.h"
#include "commands/analysis/run.h"
#include "commands/describe/sections.h"
#include "report/formats/formats.h"
#include "web/tools.h"
#include "web/wording.h"

namespace chutes::web {
namespace {

/// Within a few seconds, and within the job's memory.
bool solves_soon(const Game& game, const Request& request) {
  constexpr double kMostStepsARound = 3e6;
  if (!shares_a_table(request.players, request.extras.leads)) return true;
  const Lineup lineup(game, request.players, request.control());
  const JointSize size = joint_size(Match(lineup, Until::kAll, request.max_rolls),
                                    joint_options(lineup, request.solve_options()));
  return size.steps_a_round < kMostStepsARound && 2 * size.bytes < memory_left(request.control());
}

/// The histogram is what people watch, so it comes first, where it stays put.
std::string frame_html(std::uint64_t games, Document document) {
  const auto histogram =
      std::ranges::find_if(document, [](const Block& block) { return std::holds_alternative<Chart>(block); });
  if (histogram != document.end()) std::rotate(document.begin(), histogram, histogram + 1);
  document.emplace(document.begin(), Heading{counted(games, "game")});
  return as_html(document);
}

/// `exact` may be null.
std::string early_frame(const Game& game, const Request& request, const Solution* exact,
                        const Control& control) {
  const Sample sample = simulate(game, request.simulate_options(1), control);
  const Illustration picture = illustrate(game, request, exact, &sample, control);
  const bool is_race = request.players.count > 1;
  Document document;
  describe_lengths(is_race ? picture.rounds : picture.rolls,
                   {is_race ? "Rounds" : "Rolls", "How long a game lasts"}, sample.games, document);
  // The residuals wait for the last frame.
  document.resize(std::min<std::size_t>(document.size(), 2));
  return frame_html(sample.games, std::move(document));
}

}  // namespace

Json simulate_in_frames(Query query, Job& job) {
  constexpr std::uint64_t kFirstGames = 50;
  constexpr std::chrono::milliseconds kAFrame{160};
  query.settle_seed();
  auto [early, file] = query.input(command_named("simulate"), job);
  const Control control = job.watching(early.control());
  const Game game = early.game_on(file.boards.at(0).board, control);
  const bool is_compared = solves_soon(game, early);
  const Command& command = command_named(is_compared ? "compare" : "simulate");
  const Request request = query.input(command, job).request;
  job.send("command", query.command_line(command));

  std::optional<Solution> exact;
  if (is_compared) exact = solve(game, request.solve_options(), control);
  for (std::uint64_t games = kFirstGames; 2 * games <= request.sampling.games; games *= 2) {
    const auto next_frame = std::chrono::steady_clock::now() + kAFrame;
    early.sampling.games = games;
    job.send("frame", {{"html", early_frame(game, early, exact ? &*exact : nullptr, control)}});
    std::this_thread::sleep_until(next_frame);
    job.throw_if_cancelled();
  }
  const Report report = run(request, file, Depth::kIllustrated, job);
  std::vector<std::string> warnings = report.cautions();
  if (!exact)
    warnings.emplace_back("this race is slow to solve, so the games have no exact answer beside them");
  return {{"html", frame_html(request.sampling.games, first_section_of(report))},
          {"warnings", sentences_of(warnings)}};
}

}  // namespace chutes::web
