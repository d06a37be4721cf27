// One page that needs no network and runs no script. It is written a block at a time, as pictures are large.
#include <fmt/format.h>

#include "app/wording.h"
#include "report/formats/formats.h"
#include "report/formats/svg.h"

namespace chutes {
namespace {

constexpr std::string_view kBodyStyle =
    "font:16px/1.5 system-ui,sans-serif;color:#1a1a1a;background:#fff;max-width:62rem;margin:0 "
    "auto;padding:1rem;"
    "overflow-wrap:break-word";

constexpr std::string_view kStyle = R"(
h1{font-size:1.6rem;margin:.5rem 0}h2{font-size:1.25rem;margin:2.2rem 0 .3rem;padding-top:1rem;border-top:2px solid #1a1a1a}
h3{font-size:1.1rem;margin:1.6rem 0 .2rem}p{margin:.5rem 0;max-width:48rem}
.aside,figcaption,summary{color:#555;font-size:.9rem}.finding,.alarm{padding:.4rem .8rem;border-left:4px solid #0072b2;background:#f1f7fb}
.alarm{border-color:#d55e00;background:#fdf1e8}
.table{overflow-x:auto;margin:1rem 0}table{border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{padding:.25rem .8rem;text-align:right;border-bottom:1px solid #e2e2e2}th{border-color:#555;vertical-align:bottom}
th:first-child,td:first-child{text-align:left;padding-left:0}
.figures{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,24rem),1fr));gap:1.5rem 2rem;margin:1.2rem 0}
figure{margin:0}figure>svg{width:100%;height:auto;display:block;max-height:36rem}
.legend{display:flex;flex-wrap:wrap;gap:.1rem 1rem;font-size:.85rem;margin:.4rem 0}
.legend span{display:flex;align-items:center;gap:.35rem}.legend svg{width:28px;height:14px;flex:none}
details{margin:1rem 0}@media(max-width:30rem){table{font-size:.8rem}th,td{padding:.2rem .35rem}}
)";

struct HtmlLayout {
  std::string operator()(const Chapter& chapter) const {
    return fmt::format("<h2>{}</h2>\n", escaped(chapter.text));
  }

  std::string operator()(const Heading& heading) const {
    return fmt::format("<h3>{}</h3>\n", escaped(heading.text));
  }

  std::string operator()(const Paragraph& paragraph) const {
    constexpr std::array<std::string_view, 5> kClasses{"plain", "aside", "finding", "alarm", "aside"};
    return fmt::format("<p class=\"{}\">{}</p>\n", kClasses.at(static_cast<std::size_t>(paragraph.tone)),
                       escaped(paragraph.text));
  }

  std::string operator()(const Table& table) const {
    constexpr std::size_t kMostRows = 500;
    const auto row_of = [](const TableRow& row, std::string_view tag) {
      std::string cells;
      for (const std::string& cell : row) cells += fmt::format("<{0}>{1}</{0}>", tag, escaped(cell));
      return "<tr>" + cells + "</tr>\n";
    };
    std::string text = "<div class=\"table\"><table>" + row_of(table.headings, "th");
    for (std::size_t at = 0; at < std::min(table.rows.size(), kMostRows); ++at)
      text += row_of(table.rows[at], "td");
    text += "</table></div>\n";
    if (!table.folded_under.empty())
      return fmt::format("<details><summary>{}</summary>{}</details>\n", escaped(table.folded_under), text);
    if (table.rows.size() <= kMostRows) return text;
    return text + (*this)(Paragraph{fmt::format("These are the first {} of {}; the CSV has them all.",
                                                kMostRows, counted(table.rows.size(), "row")),
                                    Tone::kAside});
  }

  std::string operator()(const Bars& /*for_terminals*/) const { return ""; }
  std::string operator()(const Chart& chart) const { return html_figure(draw(chart)); }
  std::string operator()(const BoardDrawing& drawing) const { return html_figure(draw(drawing)); }
  std::string operator()(const GameBoard& board) const { return html_figure(draw(board)); }
};

void write_blocks(const Document& document, Sink& sink) {
  bool in_grid = false;
  for (const Block& block : document) {
    const std::string text = std::visit(HtmlLayout(), block);
    if (text.empty()) continue;
    if (text.starts_with("<figure>") != in_grid) {
      sink.write(in_grid ? "</div>\n" : "<div class=\"figures\">\n");
      in_grid = !in_grid;
    }
    sink.write(text);
  }
  if (in_grid) sink.write("</div>\n");
}

}  // namespace

void write_html(const std::string& title, const Document& document, Sink& sink) {
  sink.write(fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title><style>
body{{{1}}}{2}</style></head>
<body><h1>{0}</h1>
)",
                         escaped(title), kBodyStyle, kStyle));
  write_blocks(document, sink);
  sink.write("<p class=\"aside\">Made by chutes " CHUTES_VERSION ".</p></body></html>\n");
}

void write_html_fragment(const Document& document, Sink& sink) {
  sink.write(fmt::format("<div class=\"chutes\"><style>.chutes{{{};{}}}</style>\n", kBodyStyle, kStyle));
  write_blocks(document, sink);
  sink.write("</div>\n");
}

std::string as_html(const Document& document) {
  StringSink sink;
  write_blocks(document, sink);
  return sink.text();
}

}  // namespace chutes
