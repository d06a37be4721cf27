#include "web/appraisal.h"

#include "analysis/exact/joint/joint_race.h"
#include "base/memory.h"
#include "commands/analysis/run.h"

namespace chutes::web {
namespace {

Report report_on(Input& input, Depth depth, Job& job) {
  // An edit keeps to its own thread, so that long work never holds it up.
  if (job.is_an_edit()) input.request.threads = 1;
  Report report = run(input.request, input.file, depth, job);
  if (report.digests.empty()) throw Cancelled();
  return report;
}

/// Null if it takes too long, or too much memory.
std::unique_ptr<const Run> solved(Query query, Job& job) {
  query.set("detail", "true");
  std::unique_ptr<const Run> result;
  job.finishes_within(kMostForExactFigures, [&] {
    result = std::make_unique<Run>(query, command_named("solve"), Depth::kIllustrated, job);
  });
  return result;
}

/// About a fifth of a second's worth, to one digit.
std::uint64_t games_for_an_edit(const Game& game, const Request& request, const Control& control) {
  constexpr double kTurnsToPlay = 3e7;
  SimulateOptions pilot = request.simulate_options(1);
  pilot.games = 20;
  const Sample sample = simulate(game, pilot, control);
  const double cut =
      sample.race ? sample.race->unresolved - sample.race->endless : static_cast<double>(sample.cut) / 20;
  const double turns = std::fmax(sample.race ? sample.race->turns.mean : sample.rolls.mean_if_finished, 1) +
                       (cut * static_cast<double>(request.max_rolls));
  const double games = std::clamp(kTurnsToPlay / turns, 20.0, 2e5);
  const double unit = std::pow(10, std::floor(std::log10(games)));
  return static_cast<std::uint64_t>(unit * std::round(games / unit));
}

}  // namespace

bool solves_soon(const Game& game, const Request& request) {
  constexpr double kMostStepsARound = 3e6;
  if (!shares_a_table(request.players, request.extras.leads)) return true;
  const Lineup lineup(game, request.players, request.control());
  const JointSize size = joint_size(Match(lineup, Until::kAll, request.max_rolls),
                                    joint_options(lineup, request.solve_options()));
  return size.steps_a_round < kMostStepsARound && 2 * size.bytes < memory_left(request.control());
}

Run::Run(const Query& query, const Command& command, Depth depth, Job& job)
    : command_line_(query.command_line(command)),
      input_(query.input(command, job)),
      report_(report_on(input_, depth, job)) {}

Appraisal appraise(Query query, Job& job) {
  query.set("distribution", "true");
  query.set("seed", "1");
  const Command& simulate = command_named("simulate");
  const auto [request, file] = query.input(simulate, job);
  const Control control = job.watching(request.control());
  const auto game = [&, &asked = request, &board = file.boards.at(0).board] {
    return asked.game_on(board, control);
  };
  Appraisal appraisal;
  if (!shares_a_table(request.players, request.extras.leads) || solves_soon(game(), request)) {
    Query exactly = query;
    exactly.drop("seed");
    appraisal.game = solved(std::move(exactly), job);
  }
  if (appraisal.game) return appraisal;
  if (request.players.count > 1) {
    Query alone = query;
    alone.leave_one_piece();
    appraisal.piece = solved(std::move(alone), job);
  }
  query.set("games", std::to_string(games_for_an_edit(game(), request, control)));
  appraisal.game = std::make_unique<Run>(query, simulate, Depth::kIllustrated, job);
  return appraisal;
}

}  // namespace chutes::web
