#include "optimize/design/judge.h"

#include <cmath>

#include "analysis/exact/chain.h"
#include "analysis/exact/joint/joint_race.h"
#include "base/stage.h"
#include "chutes/strategy.h"
#include "game/choices.h"
#include "game/states.h"

namespace chutes {
namespace {

double edges_of(const Game& game) { return static_cast<double>(game.finish() * game.outcomes().size()); }

/// Of following one piece until its chance of still playing is negligible.
double work_of_lengths(const Game& game, const Solution& solution, const SolveOptions& options) {
  constexpr double kStepsAMean = 25;
  constexpr double kWorkAnEdge = 1.4;
  const double steps = std::fmin(kStepsAMean * solution.turns.mean, static_cast<double>(options.max_rolls));
  const double seats = options.players.count;
  const double walks = (options.distribution ? 1 + static_cast<int>(!game.turns_are_rolls()) : 0) +
                       (seats > 1 ? 1 + static_cast<int>(!game.turns_are_rolls()) : 0);
  return steps * ((kWorkAnEdge * walks * edges_of(game)) + (seats > 1 ? seats * seats * seats : 0));
}

double work_of_joint_race(const JointSize& size, double rounds) {
  constexpr double kWorkAStep = 0.8;
  return kWorkAStep * size.steps_a_round * rounds;
}

/// A race that no aim needs is reported only if it takes a few seconds at most.
bool is_quick(const JointSize& size, const Control& control) {
  constexpr double kUsualRounds = 300;
  return size.bytes < static_cast<double>(control.max_memory) / 16 &&
         work_of_joint_race(size, kUsualRounds) < 3 * kWorkASecond;
}

}  // namespace

double work_of_means(const Game& game) {
  constexpr double kFixedWork = 4000;
  const double work_an_edge = states_of(game).keep_to(kPlainRules) ? 25 : 90;
  const auto jumps = static_cast<double>(game.board().jumps().size());
  const double work_of_the_core = std::min(jumps * jumps * jumps / 32, 3000 * edges_of(game));
  constexpr double kSolvesForBestPlay = 20;
  const double solves = has_choices(game.rules()) ? kSolvesForBestPlay : 1;
  return solves * (kFixedWork + (work_an_edge * edges_of(game)) + work_of_the_core);
}

Judge::Judge(const Game& first, const DesignOptions& options, const Aims& aims, const Control& control)
    : rules_(&first.rules()),
      aims_(&aims),
      apart_{.sd = aims.need(kNeedsSd),
             .distribution = aims.need(kNeedsDistribution),
             .max_rolls = options.solve.max_rolls},
      in_full_(options.solve),
      players_(options.solve.players),
      is_dear_(aims.need(kNeedsRace) && shares_a_table(players_, aims.need(kNeedsLeads))),
      bytes_(bytes_of(first) + (2 * chain_bytes(first.finish(), static_cast<std::size_t>(edges_of(first))))) {
  if (aims.need(kNeedsRace)) apart_.players = players_;
  apart_.players.capture = Capture::kNone;
  apart_.players.back = Players().back;
  in_full_.sd = true;
  in_full_.distribution |= aims.need(kNeedsDistribution);
  in_full_.leads |= aims.need(kNeedsLeads);
  if (in_full_.fraction) check_fraction_limit(first.board().squares());
  if (!shares_a_table(players_, in_full_.leads)) return;
  const Lineup lineup(first, players_, control);
  const JointSize size =
      joint_size(Match(lineup, Until::kAll, in_full_.max_rolls), joint_options(lineup, in_full_));
  if (aims.need(kNeedsRace) || in_full_.leads) {
    check_race_size(lineup, in_full_, control);
    bytes_ += size.bytes;
  } else if (!is_quick(size, control)) {
    in_full_.players = {};
  }
}

Verdict Judge::exact(const Board& board, const Control& control) const {
  return judge(board, is_dear_, control);
}

Verdict Judge::rough(const Board& board, const Control& control) const {
  return judge(board, false, control);
}

std::size_t Judge::traps_of(const Game& game, const Control& control) const {
  const Lineup lineup(game, players_, control);
  std::size_t traps = 0;
  for (std::size_t number = 0; number < lineup.games(); ++number) {
    const Game& played = lineup.numbered_game(number);
    if (played.status() == Status::kPossible) traps += played.traps().size();
    if (played.status() == Status::kUnsolvable) traps += played.board().squares();
  }
  return traps;
}

Verdict Judge::judge(const Board& board, bool jointly, const Control& control) const {
  report_if_due(control, {"boards", 0, 1});
  const Game game = with_strategy(board, *rules_, control);
  Verdict verdict{.traps = traps_of(game, control), .work = work_of_means(game)};
  Solution solution;
  if (verdict.traps == 0) {
    solution = solve(game, apart_, control);
    verdict.work += work_of_lengths(game, solution, apart_);
  }
  if (solution.race && jointly) {
    const Lineup lineup(game, players_, control);
    const Match start(lineup, Until::kAll, apart_.max_rolls);
    const JointOptions joint{.max_rounds = apart_.max_rolls,
                             .later_places = aims_->need(kNeedsLaterPlaces),
                             .counts_captures = lineup.captures(),
                             .counts_lead_changes = aims_->need(kNeedsLeads)};
    const Race& race = solution.race.emplace(solve_joint_race(start, joint, control));
    const auto rounds = static_cast<double>(race.rounds_distribution.value_or(Distribution{}).pmf.size());
    verdict.work += work_of_joint_race(joint_size(start, joint), rounds);
  }
  verdict.readings = aims_->read(game, solution, !jointly);
  return verdict;
}

Design Judge::report(const Board& board, const Control& control) const {
  const Game game = with_strategy(board, *rules_, control);
  Design found{.board = game.board(), .exact = solve(game, in_full_, control)};
  found.targets = aims_->outcomes(aims_->read(game, found.exact));
  found.met = traps_of(game, control) == 0 && std::ranges::all_of(found.targets, &AimOutcome::met);
  return found;
}

}  // namespace chutes
