// A document, laid out for a browser, a printer or a terminal.
#pragma once

#include "base/sink.h"
#include "base/terminal_text.h"
#include "report/document.h"

namespace chutes {

void write_html(const std::string& title, const Document& document, Sink& sink);
/// With no styles. Figures that follow one another share a grid.
std::string as_html(const Document& document);
/// For a page that is another's, such as a notebook. Its styles reach nothing else there.
void write_html_fragment(const Document& document, Sink& sink);

/// One page of the picture's own size, from a whole SVG file. Throws Error.
std::string pdf_of(const std::string& svg);

std::string as_text(const Document& document, const Screen& screen);

}  // namespace chutes
