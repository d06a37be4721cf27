// Lays a document out for a terminal. Nothing reaches it that `printable` has not passed.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "report/formats/formats.h"

namespace chutes {
namespace {

std::string without_trailing_spaces(std::string line) { return line.erase(line.find_last_not_of(' ') + 1); }

class TextLayout {
 public:
  explicit TextLayout(const Screen& screen)
      : screen_(screen), columns_(std::min<std::size_t>(screen.columns, 100)) {}

  std::string operator()(const Heading& heading) const { return wrapped(heading.text, "1"); }

  std::string operator()(const Paragraph& paragraph) const {
    if (paragraph.tone == Tone::kForBrowsers) return "";
    constexpr std::array<std::string_view, 4> kStyles{"", "2", "1", "1;31"};
    return wrapped(paragraph.text, kStyles.at(static_cast<std::size_t>(paragraph.tone)));
  }

  std::string operator()(const Table& table) const {
    std::vector<TableRow> rows{table.headings};
    rows.insert(rows.end(), table.rows.begin(), table.rows.end());
    std::vector<std::size_t> widths(table.headings.size());
    for (TableRow& row : rows) {
      for (std::size_t at = 0; at < row.size(); ++at) {
        row[at] = printable(row[at]);
        widths[at] = std::max(widths[at], columns_of(row[at]));
      }
    }
    std::string text;
    for (const TableRow& row : rows) {
      std::string line = "  " + fitted(row[0], widths[0]);
      for (std::size_t at = 1; at < row.size(); ++at)
        line.append(widths[at] + 3 - columns_of(row[at]), ' ') += row[at];
      text += styled(without_trailing_spaces(line), text.empty() ? "2" : "") + "\n";
    }
    return text;
  }

  std::string operator()(const Bars& bars) const {
    constexpr std::size_t kFigureWidth = 10;
    std::size_t label_width = bars.heading.size();
    for (const std::string& label : bars.labels) label_width = std::max(label_width, label.size());
    double tallest = 0;
    for (const Series& series : bars.series) {
      for (const double share : series.y) tallest = std::fmax(tallest, share);
    }
    const std::size_t width = std::clamp<std::size_t>(columns_, 40, bars.series.size() > 2 ? 100 : 80);
    const std::size_t room = (width - std::min<std::size_t>(label_width, 12) - 3) / bars.series.size();
    const std::size_t length =
        std::clamp<std::size_t>(room, kFigureWidth + 4, kFigureWidth + 40) - kFigureWidth;

    std::string line = fmt::format("  {:>{}}", bars.heading, label_width);
    for (const Series& series : bars.series)
      line += "   " + fitted(printable(series.name), length + kFigureWidth - 3);
    std::string text = styled(without_trailing_spaces(line), "2") + "\n";
    for (std::size_t row = 0; row < bars.labels.size(); ++row) {
      line = fmt::format("  {:>{}}", bars.labels[row], label_width);
      for (const Series& series : bars.series) {
        const double share = series.y[row];
        const std::string percentage = std::isnan(share) ? "" : fmt::format("{:.2f}%", 100 * share);
        line += fmt::format(" {:>8} {}", percentage, fitted(bar(share / tallest, length), length));
      }
      text += without_trailing_spaces(line) + "\n";
    }
    return text;
  }

  std::string operator()(const Chapter& /*for_browsers*/) const { return ""; }
  std::string operator()(const Chart& /*for_browsers*/) const { return ""; }
  std::string operator()(const GameBoard& /*for_browsers*/) const { return ""; }
  std::string operator()(const BoardDrawing& /*for_browsers*/) const { return ""; }

 private:
  [[nodiscard]] std::string styled(const std::string& text, std::string_view style) const {
    return screen_.colour && !style.empty() ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : text;
  }

  [[nodiscard]] std::string wrapped(const std::string& paragraph, std::string_view style) const {
    std::string text;
    for (const std::string& line : wrap(printable(paragraph), columns_)) text += styled(line, style) + "\n";
    return text;
  }

  [[nodiscard]] std::string bar(double share, std::size_t length) const {
    constexpr std::array<std::string_view, 8> kEighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto eighths =
        share > 0 ? static_cast<std::size_t>(std::lround(share * 8 * static_cast<double>(length))) : 0;
    return screen_.unicode ? repeated("█", eighths / 8).append(kEighths.at(eighths % 8))
                           : repeated("#", (eighths + 4) / 8);
  }

  Screen screen_;
  std::size_t columns_;
};

}  // namespace

std::string as_text(const Document& document, const Screen& screen) {
  const TextLayout layout(screen);
  std::string text;
  const Block* previous = nullptr;
  for (const Block& block : document) {
    const std::string lines = std::visit(layout, block);
    if (lines.empty()) continue;
    const auto* paragraph = std::get_if<Paragraph>(&block);
    const bool under_heading =
        paragraph != nullptr && previous != nullptr && std::holds_alternative<Heading>(*previous);
    text += (previous == nullptr || under_heading ? "" : "\n") + lines;
    previous = &block;
  }
  return text;
}

}  // namespace chutes
