// The distribution of a game's length: bars for a terminal, and for a page a chart with its residuals.
#include <fmt/format.h>

#include <numeric>

#include "base/text.h"
#include "commands/describe/sections.h"

namespace chutes {
namespace {

Bars bars_of(const Bins& picture, const std::string& unit) {
  constexpr std::size_t kMostRows = 14;
  const std::size_t bins = std::max(picture.exact.size(), picture.sampled.size());
  const std::size_t bins_a_row = ((bins - 1) / kMostRows) + 1;
  Bars bars{unit};
  for (std::size_t bin = 0; bin < bins; bin += bins_a_row) {
    const std::uint64_t low = picture.first + (bin * picture.width);
    const std::uint64_t high = picture.first + (std::min(bin + bins_a_row, bins) * picture.width) - 1;
    bars.labels.push_back(low == high ? std::to_string(low) : fmt::format("{}-{}", low, high));
  }
  for (const auto& [name, shares] :
       {std::pair{"Exact", &picture.exact}, std::pair{"Sampled", &picture.sampled}}) {
    if (shares->empty()) continue;
    Series series{name, std::vector<double>(bars.labels.size())};
    for (std::size_t bin = 0; bin < bins; ++bin) series.y[bin / bins_a_row] += (*shares)[bin];
    bars.series.push_back(std::move(series));
  }
  return bars;
}

/// What none of n games shows has a chance below 3 / n, at 95%.
std::string errors_text(const Series& shares, std::uint64_t games) {
  double most = 0;
  for (const double share : shares.y) most = std::max(most, error_of_a_share(share, games));
  return fmt::format(
      "Each share has a standard error of at most {}. Of lengths that no game had, these games tell only "
      "that their "
      "chance is below {} (95%).",
      percent(most, 2), percent(std::min(3 / static_cast<double>(games), 1.0), 2));
}

std::vector<double> residuals(const Bins& picture, double games) {
  std::vector<double> errors;
  for (std::size_t bin = 0; bin < picture.exact.size(); ++bin) {
    const double chance = picture.exact[bin];
    errors.push_back((picture.sampled[bin] - chance) / std::sqrt(chance * (1 - chance) / games));
  }
  return errors;
}

std::string unshown_text(const Bins& picture) {
  const std::vector<double>& shown = picture.exact.empty() ? picture.sampled : picture.exact;
  const double unshown = 1 - std::reduce(shown.begin(), shown.end());
  if (unshown < 0.00501) return "Up to 0.5% of games, the longest, are not shown.";
  return percent(unshown) + " of games are not shown, as they are longer or never end.";
}

}  // namespace

void describe_lengths(const Bins& picture, const LengthWords& words, std::uint64_t games,
                      Document& document) {
  std::vector<double> middles(std::max(picture.exact.size(), picture.sampled.size()));
  if (middles.empty()) return;
  for (std::size_t bin = 0; bin < middles.size(); ++bin) {
    middles[bin] = static_cast<double>(picture.first + (bin * picture.width)) +
                   (static_cast<double>(picture.width - 1) / 2);
  }
  const Bars bars = bars_of(picture, words.unit);
  document.emplace_back(bars);
  if (picture.exact.empty())
    document.emplace_back(Paragraph{errors_text(bars.series[0], games), Tone::kAside});

  const bool both = !picture.exact.empty() && !picture.sampled.empty();
  Chart chart{words.title + ". " + unshown_text(picture), words.unit,
              picture.width == 1
                  ? "Share of games"
                  : fmt::format("Share of games, by {} {}", picture.width, lower_case(words.unit))};
  if (!picture.sampled.empty()) chart.series.push_back({"Sampled", picture.sampled, middles});
  // Beside the exact answer, the residuals tell the errors.
  if (picture.exact.empty()) {
    for (const double share : picture.sampled) chart.series[0].se.push_back(error_of_a_share(share, games));
  }
  if (!picture.exact.empty())
    chart.series.push_back({"Exact", picture.exact, middles, both ? Mark::kLine : Mark::kBars});
  document.emplace_back(std::move(chart));
  if (!both) return;
  document.emplace_back(Chart{
      .caption = "Residuals. When the two agree, about 95% lie between the dashed lines, with no pattern.",
      .x_label = words.unit,
      .y_label = "Sampled − exact, in standard errors",
      .series = {{"Residual", residuals(picture, static_cast<double>(games)), middles, Mark::kPoints}},
      .guides = {-2, 2}});
}

}  // namespace chutes
