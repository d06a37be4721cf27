// What numbers that stand alone on their lines mean: a size, or the counts of lists, as judges give them.
#pragma once

#include "boards/board_collector.h"

namespace chutes {

struct LoneNumber {
  std::int64_t number = 0;
  SourceLine line;
  std::size_t jumps_before = 0;
  std::int64_t names_after = 0;
};

/// The boards that `listing` holds. Fails unless every count is right.
std::vector<Listing> apply_counts(Listing listing, std::vector<LoneNumber> lone, BoardCollector& collector);

}  // namespace chutes
