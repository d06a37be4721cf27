// Races, from each piece's own distribution of turns. Pieces do not interact, so these are independent.
#pragma once

#include <span>

#include "chutes/race.h"
#include "lineup.h"
#include "walk.h"

namespace chutes {

/// A piece's turns. Here `stuck` is the chance of ever getting stuck, and `playing` of finishing later.
Lengths turns_to_finish(const Game& game, Horizon horizon, const Control& control,
                        const std::string& stage_name);

/// Entry t: the chance of not having finished after t turns.
std::vector<double> survival(const Lengths& turns);

struct ExactRace {
  Race race;
  std::vector<double> rounds;  ///< entry t: the chance that the race is won in round t
};

/// Everything but `race.places`, for seats in the order of play.
ExactRace first_to_finish(std::span<const Lengths* const> seats);

/// A whole race in which `lineup`'s own seat has the turns `own`, and the others `opponent`.
ExactRace exact_race(const Lineup& lineup, const Lengths& own, const Lengths& opponent,
                     const Control& control);

/// For each seat of a lineup, one of the two.
std::vector<const Lengths*> seat_lengths(int seats, int own_seat, const Lengths& own,
                                         const Lengths& opponent);

/// Small enough that the races it cuts short cannot show in a result.
inline constexpr double kRaceTolerance = 1e-15;

}  // namespace chutes
