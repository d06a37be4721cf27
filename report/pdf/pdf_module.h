// The module that makes PDF. It is loaded only when needed, as librsvg's libraries would slow every start.
#pragma once

#include <string>

/// Replaces the text of an SVG file by one page of PDF or, returning false, by the reason why not.
extern "C" bool chutes_svg_to_pdf(std::string& text);
