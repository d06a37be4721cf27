// What the lid of a game's box says: who it is for, and how long it lasts.
#pragma once

#include "app/request.h"

namespace chutes {

struct BoxLid {
  std::string players;  ///< "For 2 to 4 players"
  std::string length;   ///< a few sentences
};

/// The lengths are rounded from sampled games, which are the same every time.
BoxLid box_lid_of(const Request& request, const Board& board);

}  // namespace chutes
