#include "base/module.h"
#include "report/formats/formats.h"
#include "report/pdf/pdf_module.h"

namespace chutes {

std::string pdf_of(const std::string& svg) {
  const auto convert = reinterpret_cast<decltype(&chutes_svg_to_pdf)>(
      module_entry("pdf", "chutes_svg_to_pdf",
                   "install librsvg2-dev and build again, or print --format svg from a browser"));
  std::string text = svg;
  if (!convert(text)) throw Error("cannot make the PDF: " + text);
  return text;
}

}  // namespace chutes
