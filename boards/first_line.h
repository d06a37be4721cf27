// A first line of bare numbers, which may not be jumps at all.
#pragma once

#include "boards/board_collector.h"

namespace chutes {

struct FirstLine {
  std::size_t numbers = 0;        ///< 0 if it holds anything else, or is under headings
  bool is_above_letters = false;  ///< it has two, and a lettered line is next
};

/// Takes it as the size if it must be that, and warns if it may be a size, counts, or a list of where each
/// square leads.
void weigh_the_first_line(FirstLine line, Listing& listing, BoardCollector& collector);

}  // namespace chutes
