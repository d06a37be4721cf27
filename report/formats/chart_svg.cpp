#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

#include "app/wording.h"
#include "report/formats/axis.h"
#include "report/formats/svg.h"

namespace chutes {
namespace {

// Okabe and Ito's colours, which colour-blind readers can tell apart. Lines differ in their dashes too.
constexpr std::array<std::string_view, 7> kColours{"#0072b2", "#e69f00", "#009e73", "#cc79a7",
                                                   "#56b4e9", "#d55e00", "#000000"};
constexpr std::array<std::string_view, 3> kDashes{"none", "7 3", "2 3"};
constexpr double kWidth = 440;
constexpr double kHeight = 300;
constexpr double kLeft = 72;
constexpr double kRight = kWidth - 16;
constexpr double kTop = 12;
constexpr double kBottom = kHeight - 48;

struct Point {
  double x;
  double y;
  double reach;  ///< of its 95% interval, to either side
};

class Plot {
 public:
  explicit Plot(const Chart& chart) : chart_(&chart), points_(drawable(chart)), x_(x_axis()), y_(y_axis()) {}

  [[nodiscard]] std::string svg() const {
    std::string text = frame();
    for (std::size_t series = 0; series < points_.size(); ++series) {
      text += chart_->series[series].mark == Mark::kBars ? bars(series) : curve(series);
      text += error_bars(series);
    }
    for (const double guide : chart_->guides) {
      text += fmt::format(R"(<path d="M{} {:.1f}H{}" stroke="#333" stroke-dasharray="5 4"/>)", kLeft,
                          y_.pixel(guide), kRight);
    }
    return text;
  }

  [[nodiscard]] std::vector<Drawing::Key> legend() const {
    std::vector<Drawing::Key> keys;
    for (std::size_t series = 0; series < points_.size() && points_.size() > 1; ++series) {
      const Series& entry = chart_->series[series];
      std::string sample = fmt::format(R"(<path d="M0 9H36" {}/>)", stroke(series));
      if (entry.mark == Mark::kBars)
        sample = fmt::format(R"(<rect x="10" y="1" width="16" height="16" fill="{}"/>)", colour(series));
      if (entry.mark == Mark::kPoints)
        sample = fmt::format(R"(<circle cx="18" cy="9" r="5" fill="{}"/>)", colour(series));
      keys.push_back({sample, entry.name});
    }
    return keys;
  }

  [[nodiscard]] bool has_error_bars() const {
    return std::ranges::any_of(points_ | std::views::join,
                               [](const Point& point) { return point.reach > 0; });
  }

 private:
  static std::vector<std::vector<Point>> drawable(const Chart& chart) {
    std::vector<std::vector<Point>> all;
    for (const Series& series : chart.series) {
      std::vector<Point>& points = all.emplace_back();
      for (std::size_t at = 0; at < series.y.size(); ++at) {
        const bool is_sampled = at < series.se.size() && series.se[at] > 0 && !chart.log_y;
        const Point point{series.x_at(at), series.y[at], is_sampled ? kErrorsInAMargin * series.se[at] : 0};
        const bool fits = (!chart.log_x || point.x > 0) && (!chart.log_y || point.y > 0);
        if (fits && std::abs(point.x) < 1e300 && std::abs(point.y) < 1e300) points.push_back(point);
      }
      std::ranges::stable_sort(points, {}, &Point::x);
    }
    return all;
  }

  [[nodiscard]] Axis::Span span_of(double Point::* coordinate) const {
    Axis::Span span{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (const auto& points : points_) {
      for (const Point& point : points)
        span = {std::min(span.low, point.*coordinate), std::max(span.high, point.*coordinate)};
    }
    return span.low > span.high ? Axis::Span{1, 1} : span;
  }

  [[nodiscard]] std::size_t bar_series(std::size_t before) const {
    return std::ranges::count(chart_->series.begin(),
                              chart_->series.begin() + static_cast<std::ptrdiff_t>(before), Mark::kBars,
                              &Series::mark);
  }

  /// The pixels that each x has for its bars.
  [[nodiscard]] double slot() const {
    std::size_t most = std::max<std::size_t>(chart_->categories.size(), 1);
    for (const auto& points : points_) most = std::max(most, points.size());
    return (kRight - kLeft) / static_cast<double>(most);
  }

  [[nodiscard]] Axis x_axis() const {
    const double margin = bar_series(points_.size()) > 0 ? slot() / 2 : 8;
    const bool whole = std::ranges::all_of(points_, [](const auto& points) {
      return std::ranges::all_of(points, [](Point point) { return point.x == std::round(point.x); });
    });
    const auto categories = static_cast<double>(chart_->categories.size());
    return {categories > 0 ? Axis::Span{1, categories} : span_of(&Point::x),
            {kLeft + margin, kRight - margin},
            chart_->log_x,
            false,
            whole};
  }

  [[nodiscard]] Axis y_axis() const {
    Axis::Span span = span_of(&Point::y);
    for (const Point& point : points_ | std::views::join)
      span = {std::min(span.low, point.y - point.reach), std::max(span.high, point.y + point.reach)};
    if (bar_series(points_.size()) > 0 && !chart_->log_y) span.low = 0;
    for (const double guide : chart_->guides) span = {std::min(span.low, guide), std::max(span.high, guide)};
    return {span, {kBottom, kTop}, chart_->log_y, true, false};
  }

  [[nodiscard]] std::string frame() const {
    std::string text;
    for (const auto& [value, label] : y_.ticks()) {
      text += fmt::format(
          R"(<path d="M{0} {1:.1f}H{2}" stroke="#e2e2e2"/><text x="{3}" y="{1:.1f}" dy="4" text-anchor="end">{4}</text>)",
          kLeft, y_.pixel(value), kRight, kLeft - 6, label);
    }
    for (auto [value, label] : x_.ticks()) {
      if (!chart_->categories.empty()) {
        constexpr double kPixelsALetter = 7.5;
        label = chart_->categories.at(static_cast<std::size_t>(value) - 1);
        const auto room = static_cast<std::size_t>((kRight - kLeft) / kPixelsALetter) / x_.ticks().size();
        if (label.size() > room) label = "…" + label.substr(label.size() - room + 1);
      }
      text += fmt::format(
          R"(<path d="M{0:.1f} {1}v5" stroke="#555"/><text x="{0:.1f}" y="{2}" text-anchor="middle">{3}</text>)",
          x_.pixel(value), kBottom, kBottom + 19, escaped(label));
    }
    const auto titled = [](const std::string& label, bool logarithmic) {
      return escaped(label) + (logarithmic ? " (log scale)" : "");
    };
    return text +
           fmt::format(
               R"svg(<path d="M{} {}V{}H{}" fill="none" stroke="#555"/><text x="{}" y="{}" text-anchor="middle">{}</text>)svg"
               R"svg(<text transform="translate(14 {}) rotate(-90)" text-anchor="middle">{}</text>)svg",
               kLeft, kTop, kBottom, kRight, (kLeft + kRight) / 2, kHeight - 8,
               titled(chart_->x_label, chart_->log_x), (kTop + kBottom) / 2,
               titled(chart_->y_label, chart_->log_y));
  }

  /// Bars under a line are light, so that the line stands out.
  [[nodiscard]] std::string_view colour(std::size_t series) const {
    const bool overlaid = points_.size() == 2 && bar_series(2) == 1;
    if (overlaid) return chart_->series[series].mark == Mark::kBars ? "#8fcdf0" : "#000000";
    return kColours.at(series % kColours.size());
  }

  [[nodiscard]] std::string stroke(std::size_t series) const {
    return fmt::format(R"(fill="none" stroke="{}" stroke-width="1.8" stroke-dasharray="{}")", colour(series),
                       kDashes.at((series - bar_series(series)) % kDashes.size()));
  }

  [[nodiscard]] double bar_width() const {
    return std::min(slot() * (slot() < 6 ? 1 : 0.8), 90.0) / static_cast<double>(bar_series(points_.size()));
  }

  /// The pixel in the middle of the series' mark for this x.
  [[nodiscard]] double middle(std::size_t series, double x) const {
    if (chart_->series[series].mark != Mark::kBars) return x_.pixel(x);
    const double from_the_middle =
        static_cast<double>(bar_series(series)) - (static_cast<double>(bar_series(points_.size()) - 1) / 2);
    return x_.pixel(x) + (from_the_middle * bar_width());
  }

  [[nodiscard]] std::string error_bars(std::size_t series) const {
    const double cap = std::min(slot() / 4, 4.0);
    const bool is_on_bars = chart_->series[series].mark == Mark::kBars;
    std::string path;
    for (const auto [x, y, reach] : points_[series]) {
      if (reach == 0) continue;
      path += fmt::format("M{0:.1f} {1:.1f}h{3:.1f}m-{4:.1f} 0V{2:.1f}m-{4:.1f} 0h{3:.1f}",
                          middle(series, x) - cap, y_.pixel(y + reach),
                          std::min(y_.pixel(y - reach), kBottom), 2 * cap, cap);
    }
    if (path.empty()) return "";
    return fmt::format(R"(<path class="errors" d="{}" fill="none" stroke="{}"/>)", path,
                       is_on_bars ? "#333" : colour(series));
  }

  [[nodiscard]] std::string bars(std::size_t series) const {
    const double width = bar_width();
    std::string path;
    std::string shares;
    for (const Point& point : points_[series]) {
      path += fmt::format("M{:.1f} {}V{:.1f}h{:.1f}V{}z", middle(series, point.x) - (width / 2), kBottom,
                          y_.pixel(point.y), width, kBottom);
      if (!chart_->series[series].shows_shares) continue;
      shares += fmt::format(
          R"(<text x="{:.1f}" y="{:.1f}" font-size="{:.0f}" text-anchor="middle">{:.{}f}%</text>)",
          middle(series, point.x), y_.pixel(point.y) - 3, std::min(slot() / 2.6, 11.0), 100 * point.y,
          point.y > 0 && point.y < 0.0995 ? 1 : 0);
    }
    return fmt::format(R"(<path d="{}" fill="{}"/>{})", path, colour(series), shares);
  }

  [[nodiscard]] std::string curve(std::size_t series) const {
    const Mark mark = chart_->series[series].mark;
    std::string line;
    std::string dots;
    for (const Point& point : points_[series]) {
      const std::string place = fmt::format("{:.1f} {:.1f}", x_.pixel(point.x), y_.pixel(point.y));
      line += (line.empty() ? "M" : "L") + place;
      dots += "M" + place + "h0";
    }
    std::string text = mark == Mark::kPoints ? "" : fmt::format(R"(<path d="{}" {}/>)", line, stroke(series));
    if (mark == Mark::kLine && points_[series].size() > 1) return text;
    return text + fmt::format(R"(<path d="{}" stroke="{}" stroke-width="{}" stroke-linecap="round"/>)", dots,
                              colour(series), points_[series].size() > 40 ? 4 : 7);
  }

  const Chart* chart_;
  std::vector<std::vector<Point>> points_;
  Axis x_;
  Axis y_;
};

}  // namespace

Drawing draw(const Chart& chart) {
  const Plot plot(chart);
  const std::string caption = chart.caption + (plot.has_error_bars() ? " Error bars are 95% intervals." : "");
  return {kWidth, kHeight, 13, plot.svg(), chart.caption, caption, plot.legend()};
}

}  // namespace chutes
