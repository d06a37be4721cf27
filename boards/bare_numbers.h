// Numbers with no word beside them, which may be no jumps: sizes, and the counts of lists as judges give
// them.
#pragma once

#include "boards/listing.h"

namespace chutes {

/// It stands alone on its line.
struct LoneNumber {
  std::int64_t number = 0;
  SourceLine line;
  std::size_t jumps_before = 0;
  bool has_an_empty_cell = false;  ///< after it
  std::int64_t names_after = 0;
};

/// The boards that `listing` holds. Fails unless every count is right. In both calls `given` is --squares, or
/// 0.
std::vector<Listing> apply_counts(Listing listing, std::vector<LoneNumber> lone, Square given);

/// For a first line of so many bare pairs. Takes it as the size if it must be that, and fails if it may be a
/// size, counts, or the start of a list of where each square leads.
void weigh_the_first_line(std::size_t pairs, bool is_above_letters, Square given, Listing& listing);

}  // namespace chutes
