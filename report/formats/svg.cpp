#include "report/formats/svg.h"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "base/terminal_text.h"

namespace chutes {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    const bool is_markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
    safe += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  // XML has no place for these two.
  for (const char* forbidden : {"\uFFFE", "\uFFFF"}) boost::replace_all(safe, forbidden, "\uFFFD");
  return safe;
}

std::string html_figure(const Drawing& drawing) {
  std::string legend;
  for (const auto& [sample, name] : drawing.legend)
    legend += fmt::format(R"(<span><svg viewBox="0 0 36 18">{}</svg>{}</span>)", sample, escaped(name));
  return fmt::format(
      R"(<figure><svg viewBox="0 0 {} {}" font-size="{}" role="img" aria-label="{}">{}</svg>{})"
      "<figcaption>{}</figcaption></figure>\n",
      drawing.width, drawing.height, drawing.font_size, escaped(drawing.label), drawing.body,
      legend.empty() ? "" : "<div class=\"legend\">" + legend + "</div>", escaped(drawing.caption));
}

std::string svg_file(const Drawing& drawing) {
  constexpr double kLine = 22;
  constexpr double kSample = 42;
  constexpr double kPixelsALetter = 7.5;
  double width = drawing.width;
  double x = 0;
  double y = drawing.height + 4;
  std::string legend;
  for (const auto& [sample, name] : drawing.legend) {
    const double room = kSample + (kPixelsALetter * static_cast<double>(name.size())) + 12;
    if (x > 0 && x + room > drawing.width) {
      x = 0;
      y += kLine;
    }
    legend += fmt::format(
        R"svg(<g transform="translate({} {})">{}<text x="{}" y="14" font-size="12">{}</text></g>)svg", x + 4,
        y, sample, kSample, escaped(name));
    x += room;
    width = std::max(width, x);
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="sans-serif" )"
      R"(font-size="{2}"><title>{3}</title><rect width="{0}" height="{1}" fill="#fff"/>{4}{5}</svg>)"
      "\n",
      width, legend.empty() ? drawing.height : y + kLine, drawing.font_size, escaped(drawing.caption),
      drawing.body, legend);
}

}  // namespace chutes
