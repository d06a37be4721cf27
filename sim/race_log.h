// Races with captures, played for a search of dice: whether the player won each, and what it threw.
#pragma once

#include <vector>

#include "chutes/simulate.h"

namespace chutes {

/// Of one block of races, each up to its first finish.
struct RaceLog {
  std::vector<std::uint8_t> won;
  std::vector<std::uint16_t> thrown;  ///< by race and outcome: how often the player threw it
  std::uint64_t steps = 0;            ///< of all seats, as a measure of work
};

/// The rivals must have a die of their own. The blocks are the same on any number of threads. Throws Error if
/// the board is too large for the race kernel.
std::vector<RaceLog> log_races(const Game& game, const SimulateOptions& options, const Control& control);

}  // namespace chutes
