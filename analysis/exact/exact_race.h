// Races without captures, from each piece's own distribution of turns, as these are then independent.
#pragma once

#include <span>

#include "analysis/exact/walk.h"
#include "chutes/race.h"

namespace chutes {

/// A piece's turns from the chain's start. Here `stuck` is the chance of ever getting stuck, and `playing` of
/// finishing later.
Lengths turns_to_finish(const Chain& chain, const Die& die, Horizon horizon, const Control& control,
                        const std::string& stage_name);
Lengths turns_to_finish(const Game& game, Horizon horizon, const Control& control,
                        const std::string& stage_name);

/// Entry t: the chance of not having finished after t turns.
std::vector<double> survival(const Lengths& turns);

struct ExactRace {
  Race race;
  std::vector<double> rounds;  ///< entry t: the chance that the race is won in round t
};

/// Everything but `race.places`, for seats in the order of play.
ExactRace first_to_finish(std::span<const Lengths* const> seats, const Control& control = {});

/// With the places too.
ExactRace exact_race(std::span<const Lengths* const> seats, const Control& control);

/// Small enough that the races it cuts short cannot show in a result.
inline constexpr double kRaceTolerance = 1e-15;

}  // namespace chutes
