// How far to run the programme for some boxes. A piece is followed forward with the die at each one's centre,
// until what is still to come cannot matter. Any itinerary gives a true bound.
#pragma once

#include "optimize/proof/backup.h"
#include "optimize/proof/programme.h"

namespace chutes {

struct Itinerary {
  std::uint64_t rounds = 0;
  std::uint64_t sweeps_of_the_tail = 0;
  std::vector<std::uint16_t> runs;  ///< of each pass that loops, round by round, and last pass first
  EachBox worth{};                  ///< of each centre, roughly: its chance of winning, or minus its rolls
  double backups = 0;               ///< in all
};

/// `boxes` are at most kBoxesAtOnce, and `target` is the worth that their bounds must get under.
Itinerary itinerary_for(const Problem& problem, const Programme& programme, std::span<const Box> boxes,
                        double target, std::uint64_t most_rounds);

}  // namespace chutes
