// The ladders and snakes of a board to play on, as SVG.
#pragma once

#include "report/game_board/layout.h"

namespace chutes {

inline constexpr std::string_view kInk = "#24211d";

struct JumpArt {
  std::string body;
  std::string start;  ///< a snake's head or a ladder's foot, to draw over all the bodies
  std::string_view colour;
};

/// `girth` is 1 at most, and less on a crowded board. Snakes that lie near one another differ in colour and
/// in markings, so that they can be told apart in grey too.
std::vector<JumpArt> art_of(const std::vector<Track>& tracks, double girth);

}  // namespace chutes
