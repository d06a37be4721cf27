#include "optimize/design/judge.h"

#include "analysis/exact/chain.h"
#include "base/stage.h"
#include "chutes/strategy.h"
#include "game/states.h"
#include "optimize/design/aim_checks.h"
#include "optimize/design/even_starts.h"

namespace chutes {
namespace {

std::optional<Race> race_of(const RaceFindings& found) {
  return found.sampled ? found.sampled->race : found.exact.race;
}

bool wants_a_lower_edge(const std::vector<AimOutcome>& outcomes, int players) {
  return std::ranges::any_of(outcomes, [&](const AimOutcome& outcome) {
    const bool is_too_high = !outcome.met && outcome.got > outcome.aim.wanted;
    return outcome.aim.field == "race.edge" && outcome.players == players &&
           (is_too_high || outcome.aim.kind == AimKind::kMinimize);
  });
}

/// Nothing unless they are clearly fairer.
std::optional<EvenStarts> fairer_starts(const Game& game, const TableJudge& table, const Race& race,
                                        const Control& control) {
  constexpr double kClearGain = 0.8;
  const std::vector<Square> starts = even_starts(game, table.players(), race.win, control);
  if (starts.empty()) return std::nullopt;
  const RaceFindings found =
      table.in_full(game_from(starts, game, table.players(), control), starts, control);
  const double edge = race_of(found).value_or(Race()).edge();
  if (!(edge < kClearGain * race.edge())) return std::nullopt;
  return EvenStarts{starts, edge, found.sampled ? found.sampled->edge_se : kUndefined};
}

}  // namespace

Judge::Judge(const Game& first, const DesignOptions& options, const Aims& aims, const Control& control)
    : rules_(&first.rules()),
      aims_(&aims),
      preferences_(first, options, aims, silenced(control)),
      bytes_(bytes_of(first) + (2 * chain_bytes(first.finish(), static_cast<std::size_t>(edges_of(first))))) {
  if (options.budget == kUsualDesignBudget) check_length(options.aims, options.tolerance, first);
  if (options.solve.fraction) check_fraction_limit(first.board().squares());
  for (const Players& players : tables_of(options))
    tables_.emplace_back(first, players, options, aims, control);
  bytes_ += std::ranges::max_element(tables_, {}, &TableJudge::bytes)->bytes();
}

std::size_t Judge::traps_of(const Game& game, const Control& control) const {
  const auto seats = [](const TableJudge& table) { return table.players().count; };
  const Lineup lineup(game, std::ranges::max_element(tables_, {}, seats)->players(), control);
  std::size_t traps = 0;
  for (std::size_t number = 0; number < lineup.games(); ++number) {
    const Game& played = lineup.numbered_game(number);
    if (played.status() == Status::kPossible) traps += played.traps().size();
    if (played.status() == Status::kUnsolvable) traps += played.board().squares();
  }
  return traps;
}

Verdict Judge::rough(const Game& game, std::vector<Solution>& solutions, const Control& control) const {
  report_if_due(control, {"boards", 0, 1});
  Verdict verdict{.readings = std::vector<Reading>(aims_->demands().size()),
                  .traps = traps_of(game, control),
                  .work = work_of_means(game)};
  if (verdict.traps > 0) return verdict;
  for (const TableJudge& table : tables_) {
    solutions.push_back(table.apart(game, verdict.work, control));
    aims_->read({.game = game, .solution = solutions.back(), .is_rough = true}, table.players().count,
                verdict.readings);
  }
  verdict.shortfall = preferences_.shortfall_of(game, solutions[0]);
  return verdict;
}

Verdict Judge::rough(const Board& board, const Control& control) const {
  std::vector<Solution> solutions;
  return rough(with_strategy(board, *rules_, control), solutions, control);
}

Verdict Judge::true_verdict(const Board& board, const Control& control) const {
  const Game game = with_strategy(board, *rules_, control);
  std::vector<Solution> solutions;
  Verdict verdict = rough(game, solutions, control);
  for (int look = 0; look < TableJudge::kLooks && (look == 0 || aims_->may_be_met(verdict.readings));
       ++look) {
    for (std::size_t at = 0; at < solutions.size(); ++at) {
      const TableJudge& table = tables_[at];
      std::optional<Race>& race = solutions[at].race;
      if (table.method() == RaceMethod::kSampled) {
        const Sample sample = table.sample(game, race.value_or(Race()), look, verdict.work, control);
        race = sample.race;
        aims_->read({game, solutions[at], &sample}, table.players().count, verdict.readings);
      } else if (table.method() == RaceMethod::kJoint && look == 0) {
        race = table.joint(game, verdict.work, control);
        aims_->read({game, solutions[at]}, table.players().count, verdict.readings);
      }
    }
  }
  if (verdict.traps == 0 && aims_->is_narrowly_met(verdict.readings)) confirm(game, verdict, control);
  return verdict;
}

void Judge::confirm(const Game& game, Verdict& verdict, const Control& control) const {
  constexpr double kWorkOfAReport = 3 * kWorkASecond;
  for (const TableJudge& table : tables_) {
    if (table.method() != RaceMethod::kSampled) continue;
    read(game, table.in_full(game, {}, control), table, verdict.readings);
    verdict.work += kWorkOfAReport;
  }
}

void Judge::read(const Game& game, const RaceFindings& found, const TableJudge& table,
                 std::vector<Reading>& readings) const {
  Solution solution = found.exact;
  solution.race = race_of(found);
  aims_->read({game, solution, found.sampled ? &*found.sampled : nullptr}, table.players().count, readings);
}

Design Judge::report(const Board& board, const Control& control) const {
  const Game game = with_strategy(board, *rules_, control);
  Design design{.board = game.board()};
  std::vector<Reading> readings;
  std::vector<std::optional<Race>> races;
  for (const TableJudge& table : tables_) {
    RaceFindings found = table.in_full(game, {}, control);
    read(game, found, table, readings);
    races.push_back(race_of(found));
    if (races.size() > 1) continue;
    design.exact = std::move(found.exact);
    design.sampled = std::move(found.sampled);
  }
  design.targets = aims_->outcomes(readings);
  const bool is_certain = traps_of(game, control) == 0;
  design.met = is_certain && std::ranges::all_of(design.targets, &AimOutcome::met);
  for (std::size_t at = 0; at < tables_.size() && is_certain; ++at) {
    const std::optional<Race>& race = races[at];
    if (!race || !wants_a_lower_edge(design.targets, tables_[at].players().count)) continue;
    if (const auto starts = fairer_starts(game, tables_[at], *race, control))
      design.even_starts.push_back(*starts);
  }
  return design;
}

}  // namespace chutes
