#include "optimize/design/table_judge.h"

#include <cmath>

#include "chutes/strategy.h"
#include "game/states.h"

namespace chutes {
namespace {

/// The finest that a few seconds of games can tell.
constexpr double kFinestSampledTolerance = 1e-3;

bool is_quicker_than(double seconds, const JointSize& size, const Control& control) {
  constexpr double kUsualRounds = 300;
  return size.bytes < static_cast<double>(control.max_memory) / 16 &&
         work_of_joint_race(size, kUsualRounds) < seconds * kWorkASecond;
}

bool must_be_exact(const Aims& aims) {
  const auto is_a_target_of_the_race = [](const Demand& demand) {
    return demand.aim.kind == AimKind::kTarget && has_any(demand.figure.needs, kNeedsRace);
  };
  return aims.tolerance() < kFinestSampledTolerance &&
         std::ranges::any_of(aims.demands(), is_a_target_of_the_race);
}

/// The `usual` number, or of long races as many as cost the same.
std::uint64_t games_like(const Race& known, double usual) {
  constexpr double kUsualTurns = 100;
  constexpr double kFewestGames = 100;
  const double turns = known.unresolved > 1e-3 ? INFINITY : std::fmax(known.turns.mean, kUsualTurns);
  return static_cast<std::uint64_t>(std::max(usual * kUsualTurns / turns, kFewestGames));
}

}  // namespace

TableJudge::TableJudge(const Game& first, const Players& players, const DesignOptions& options,
                       const Aims& aims, const Control& control)
    : players_(players),
      apart_{.sd = aims.need(kNeedsSd),
             .distribution = aims.need(kNeedsDistribution),
             .max_rolls = options.solve.max_rolls},
      joint_{.max_rounds = options.solve.max_rolls,
             .later_places = aims.need(kNeedsLaterPlaces),
             .counts_captures = pieces_meet(players),
             .counts_lead_changes = aims.need(kNeedsLeads)},
      sampling_{.seed = options.seed,
                .board_index = options.board_index,
                .max_rolls = options.solve.max_rolls,
                .players = players,
                .leads = aims.need(kNeedsLeads)},
      in_full_(options.solve) {
  if (aims.need(kNeedsSkill)) {
    if (!follows_a_strategy(first)) throw Error("skill needs a game with choices (--choose, --bag)");
    skill_ = {.max_rolls = options.solve.max_rolls, .players = aims.need(kNeedsRivals) ? players : Players()};
  }
  const bool needs_the_race = aims.need(kNeedsRace);
  if (needs_the_race) apart_.players = without_captures(players);
  in_full_.players = players;
  in_full_.sd = true;
  in_full_.distribution |= aims.need(kNeedsDistribution);
  in_full_.leads |= aims.need(kNeedsLeads);
  const Lineup lineup(first, players, control);
  if (!shares_a_table(players, in_full_.leads)) return;

  const JointSize size =
      joint_size(Match(lineup, Until::kAll, in_full_.max_rolls), joint_options(lineup, in_full_));
  if (needs_the_race && shares_a_table(players, aims.need(kNeedsLeads)))
    method_ =
        must_be_exact(aims) || is_quicker_than(1, size, control) ? RaceMethod::kJoint : RaceMethod::kSampled;
  const bool is_asked_for = method_ == RaceMethod::kApart && in_full_.leads;
  if (method_ == RaceMethod::kJoint || is_asked_for || is_quicker_than(3, size, control)) {
    try {
      check_race_size(lineup, in_full_, control);
    } catch (const Error& error) {
      if (!must_be_exact(aims)) throw;
      throw Error(std::string("a --tolerance below 1e-3 needs the exact race, but ") + error.what(),
                  {"tolerance"});
    }
    bytes_ = size.bytes;
  } else {
    reports_a_sample_ = needs_the_race;
    in_full_.players = {};
  }
}

Solution TableJudge::apart(const Game& game, double& work, const Control& control) const {
  Solution solution = solve(game, apart_, control);
  work += work_of_lengths(game, solution, apart_);
  if (skill_) {
    solution.skill = skill_of(game, *skill_, control);
    work += work_of_skill(game, skill_->players);
  }
  return solution;
}

Race TableJudge::joint(const Game& game, double& work, const Control& control) const {
  const Lineup lineup(game, players_, control);
  const Match start(lineup, Until::kAll, joint_.max_rounds);
  Race race = solve_joint_race(start, joint_, control);
  const auto rounds = static_cast<double>(race.rounds_distribution.value_or(Distribution{}).pmf.size());
  work += work_of_joint_race(joint_size(start, joint_), rounds);
  return race;
}

Sample TableJudge::sample(const Game& game, const Race& known, int look, double& work,
                          const Control& control) const {
  constexpr double kGamesAtFirst = 4000;
  SimulateOptions options = sampling_;
  options.games = games_like(known, kGamesAtFirst * std::pow(8, look));
  // The seed itself is kept for the report.
  options.seed = ~options.seed - look;
  Sample played = simulate(game, options, control);
  const Race race = played.race.value_or(Race());
  const double turns =
      std::fmax(race.turns.mean, 0) + (race.unresolved * static_cast<double>(options.max_rolls));
  work += kWorkASampledTurn * turns * static_cast<double>(options.games);
  return played;
}

RaceFindings TableJudge::in_full(const Game& game, const std::vector<Square>& starts,
                                 const Control& control) const {
  constexpr double kGamesToReport = 8e6;
  TableJudge judge = *this;
  if (!starts.empty()) judge.sampling_.players.starts = starts;
  if (!starts.empty() && !reports_a_sample_) judge.in_full_.players.starts = starts;
  RaceFindings found{solve(game, judge.in_full_, control)};
  if (skill_) found.exact.skill = skill_of(game, *skill_, control);
  if (!reports_a_sample_) return found;
  double work = 0;
  const Sample pilot = judge.sample(game, Race(), 0, work, control);
  judge.sampling_.games = games_like(pilot.race.value_or(Race()), kGamesToReport);
  found.sampled = simulate(game, judge.sampling_, control);
  return found;
}

}  // namespace chutes
