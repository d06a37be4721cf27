// Charts and boards as inline SVG.
#pragma once

#include "report/describe/document.h"

namespace chutes {

/// Users' text, made safe for HTML and SVG.
std::string escaped(std::string_view text);

/// Each gives a whole <figure>, with its legend and caption.
std::string chart_figure(const Chart& chart);
std::string board_figure(const BoardDrawing& drawing);

}  // namespace chutes
