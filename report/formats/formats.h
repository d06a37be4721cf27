// Each output format on its own.
#pragma once

#include "report/describe/document.h"
#include "report/writers.h"

namespace chutes {

/// The version of the JSON and CSV fields.
inline constexpr std::uint64_t kSchema = 1;

void write_csv(const Report& report, Sink& sink);
void write_csv(const Study& study, Sink& sink);
void write_csv(const Request& request, const BoardFile& file, Sink& sink);
void write_csv(TableGame& game, Sink& sink);

void write_html(const Report& report, Sink& sink);
void write_html(const Study& study, Sink& sink);
void write_html(const std::string& title, const Document& document, Sink& sink);
/// With no styles. Figures that follow one another share a grid.
std::string as_html(const Document& document);
/// For a page that is another's, such as a notebook. Its styles reach nothing else there.
void write_html_fragment(const Report& report, Sink& sink);
void write_html_fragment(const Document& document, Sink& sink);

/// One page, from a whole SVG file. Throws Error.
std::string pdf_of(const std::string& svg);

std::string as_text(const Document& document, const Screen& screen);

}  // namespace chutes
