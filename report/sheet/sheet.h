// A page to print and play on: the title, the board and the rules.
#pragma once

#include "app/request.h"

namespace chutes {

/// A whole SVG file, of the size of the request's paper. A board that is wider than it is high turns the
/// page.
std::string svg_sheet(const Request& request, const Board& board);

}  // namespace chutes
