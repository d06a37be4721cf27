#include <fmt/format.h>

#include <cmath>

#include "analysis/exact/joint/joint_race.h"
#include "base/memory.h"
#include "game/states.h"

namespace chutes {
namespace {

struct AxisSize {
  double places = 0;
  double rows = 0;
  double waiting = 0;  ///< the places with turns to miss
};

AxisSize axis_size(const Game& game, bool keeps_to_its_paths) {
  const double waits = states_of(game).waits;
  AxisSize size{waits, waits, waits};
  for (State state = 0; state < game.finish(); ++state) {
    if ((keeps_to_its_paths && !game.reachable(state)) || game.stuck(state)) continue;
    ++size.rows;
    if (!states_of(game).is_within_a_turn(state)) ++size.places;
  }
  return size;
}

}  // namespace

bool sets_waits_aside(const Match& from) {
  return from.playing() == 2 && states_of(from.lineup().own()).most_turns > 1 + kLongestShortWait;
}

JointOptions joint_options(const Lineup& lineup, const SolveOptions& options) {
  const RoundsWanted rounds =
      options.distribution || options.race_distribution ? RoundsWanted::kDistribution : RoundsWanted::kSpread;
  return {.max_rounds = options.max_rolls,
          .later_places = lineup.captures(),
          .counts_captures = lineup.captures(),
          .counts_lead_changes = options.leads,
          .rounds = lineup.captures() ? rounds : RoundsWanted::kNothing};
}

JointSize joint_size(const Match& from, const JointOptions& options) {
  // A piece that has left the board has finished or is stuck.
  constexpr double kWaysToLeave = 2;
  constexpr double kBytesAListedRoll = 64;
  const Lineup& lineup = from.lineup();
  const BySeat<AxisSize> axes(lineup, [&](const Game& game, std::size_t /*number*/) {
    return axis_size(game, lineup.pieces_keep_to_their_paths());
  });
  JointSize size;
  double copies = 2;
  double rolls = 0;
  double share_all_waiting = 1;
  for (const int seat : from.seats_that_are(Standing::kPlaying)) {
    const Game& game = lineup.game(seat);
    const double rows_a_place = axes[seat].rows / axes[seat].places;
    size.positions *= axes[seat].places + kWaysToLeave;
    share_all_waiting *= axes[seat].waiting / (axes[seat].places + kWaysToLeave);
    size.bytes += kBytesAListedRoll * axes[seat].rows * static_cast<double>(game.outcomes().size());
    rolls += rows_a_place * static_cast<double>(game.outcomes().size());
    if (!game.turns_are_rolls()) copies = std::max(copies, 2 + (2 * rows_a_place));
  }
  const double numbers = size.positions * options.cell_shape(lineup.seats()).width();
  if (sets_waits_aside(from)) {
    size.share_with_cells = 1 - share_all_waiting;
    // Skipped rounds take two more numbers, where there were at least two.
    if (options.rounds == RoundsWanted::kSpread) copies *= 2;
  }
  copies += 1.0 / options.cell_shape(lineup.seats()).numbers_a_leader();  // for Coasting
  size.bytes += size.share_with_cells * ((copies * sizeof(double) * numbers) + size.positions);
  size.steps_a_round = numbers * rolls;
  return size;
}

void check_race_size(const Lineup& lineup, const SolveOptions& options, const Control& control) {
  constexpr double kMostSteps = 2e12;
  constexpr double kRoundsFollowedForEachOfAPiece = 8;
  if (!shares_a_table(options.players, options.leads)) return;
  const JointSize size =
      joint_size(Match(lineup, Until::kAll, options.max_rolls), joint_options(lineup, options));
  const auto cause = [&](std::string_view excess) {
    return fmt::format("{} all {} pieces in one chain, whose {:.2g} positions {}; use simulate instead",
                       lineup.captures() ? "captures need" : "--leads needs", lineup.seats(), size.positions,
                       excess);
  };
  const std::vector<std::string> to_blame{"players", "starts", "capture", "leads"};
  if (size.bytes > memory_left(control))
    throw PastMemoryLimit(cause("would pass the limit on memory (--max-memory)"), to_blame);
  const auto cap = static_cast<double>(options.max_rolls);
  const double steps_a_round = size.share_with_cells * size.steps_a_round;
  if (steps_a_round * cap <= kMostSteps) return;
  const double turns = solve(lineup.own(), {.sd = false}, control).turns.mean_if_finished;
  const double rounds = std::isnan(turns) ? lineup.own().finish() : kRoundsFollowedForEachOfAPiece * turns;
  if (steps_a_round * std::min(rounds, cap) > kMostSteps)
    throw Error(cause("would pass the limit of 2e12 steps"), to_blame);
}

}  // namespace chutes
