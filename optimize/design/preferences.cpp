#include "optimize/design/preferences.h"

#include <cmath>

#include "chutes/strategy.h"

namespace chutes {

Preferences::Preferences(const Game& first, const DesignOptions& options, const Aims& aims,
                         const Control& control) {
  const auto asks_for_a_short_game = [](const Demand& demand) {
    const bool minimises_the_length =
        demand.aim.kind == AimKind::kMinimize && demand.figure.trend >= Trend::kClose;
    return demand.aim.field == "min_rolls" || minimises_the_length;
  };
  const auto speaks_of_the_length = [](const Demand& demand) {
    return demand.figure.trend != Trend::kNone || demand.aim.field == "min_rolls";
  };
  const auto mean_turns = [&](const Game& game) {
    return solve(game, {.sd = false}, control).turns.mean_if_finished;
  };
  const Game blank = with_strategy(first.board().with_jumps({}), first.rules(), control);
  if (std::ranges::none_of(aims.demands(), asks_for_a_short_game)) {
    fewest_rolls_ = std::ceil(static_cast<double>(blank.shortest().size()) / 3);
    if (!options.afresh)
      fewest_rolls_ = std::min(fewest_rolls_, static_cast<double>(first.shortest().size()));
  }
  if (std::ranges::none_of(aims.demands(), speaks_of_the_length) && blank.status() != Status::kUnsolvable)
    most_mean_turns_ = std::fmax(2 * mean_turns(blank), options.afresh ? 0 : mean_turns(first));
}

double Preferences::shortfall_of(const Game& game, const Solution& solution) const {
  constexpr double kWeight = 0.5;
  const bool is_too_short = static_cast<double>(game.shortest().size()) < fewest_rolls_;
  const double too_short = is_too_short ? std::log(fewest_rolls_ / fewest_rolls(game).smooth) : 0;
  const double too_long = std::fmax(std::log(solution.turns.mean / most_mean_turns_), 0);
  return kWeight * (too_short + too_long);
}

}  // namespace chutes
