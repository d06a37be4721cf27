// The games of the reference engine, one by one.
#pragma once

#include "sim/journeys.h"

namespace chutes {

/// By game, in order.
struct EachGame {
  std::vector<Journey> journeys;          ///< of the player's piece, which plays on after a rival has won
  std::vector<std::int64_t> face_counts;  ///< of its throws, by game and face; empty if it follows a strategy
  std::vector<std::int64_t> winners;      ///< of a race: the seat from 1, or 0
  std::vector<std::int64_t> rounds;       ///< the winner's turns, or 0
};

EachGame play_each_game(const Game& game, SimulateOptions options, const Control& control);

}  // namespace chutes
