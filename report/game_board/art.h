// The ladders and snakes of a board to play on, as SVG.
#pragma once

#include "report/game_board/layout.h"

namespace chutes {

inline constexpr std::string_view kInk = "#24211d";

/// `girth` is 1 at most, and less on a crowded board.
std::string ladder_art(const Track& track, double girth);
/// Snakes whose numbers are near differ in colour and in markings, so that they can be told apart in grey
/// too.
std::string snake_art(const Track& track, std::size_t number, double girth);
std::string_view snake_colour(std::size_t number);

}  // namespace chutes
