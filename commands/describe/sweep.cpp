// A sweep as a table and as curves.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "commands/describe/versions.h"

namespace chutes {
namespace {

constexpr std::size_t kMostRunsListed = 200;
constexpr std::size_t kMostRunsDrawn = 2000;
constexpr std::size_t kMostCurves = 7;
constexpr auto kNamingKeys = std::to_array<std::string_view>({"seed", "only", "remove"});

constexpr std::array<std::string_view, kMeasures> kMeasureNames{"Mean rounds",          "Edge",
                                                                "Player wins",          "Exact mean rolls",
                                                                "Sampled mean rolls",   "Mean turns",
                                                                "Best beats greedy",    "Best beats random",
                                                                "Best die wins",        "Best die's rolls",
                                                                "Gain over a fair die", "Seat 1's score",
                                                                "Actual error",         "Standard error"};

struct RunFigures {
  std::vector<std::string> values;
  std::array<double, kMeasures> measures{};
  std::array<double, kMeasures> errors{};  ///< undefined where the measure is exact
  Columns remarks;
  int players = 1;
  bool lacks_a_proof = false;

  [[nodiscard]] std::string text(Measure measure) const {
    if (measure == kEdge) return edge_text(measures[kEdge], errors[kEdge], players);
    if (errors[measure] > 0) return with_error(measures[measure], errors[measure]);
    const bool is_unproven = lacks_a_proof && !std::isnan(measures[measure]);
    return figure(measures[measure], measure >= kError ? 2 : 6) + (is_unproven ? "*" : "");
  }
};

/// Each measure is averaged over the boards that have it.
RunFigures point_of(const Report& report, std::vector<std::string> values) {
  const Analysis& analysis = analysis_of(report.request);
  const Summary summary(report.digests);
  RunFigures point{std::move(values),
                   {},
                   {},
                   analysis.remarks(report),
                   report.request.players.count,
                   analysis.loads_the_die() && summary.proven < summary.found};
  std::array<Average, kMeasures> averages;
  for (const Digest& board : report.digests) {
    for (const auto& [measure, value, se] : analysis.measures(report.request, board))
      averages[measure].add(value, se);
  }
  std::ranges::transform(averages, point.measures.begin(), &Average::mean);
  std::ranges::transform(averages, point.errors.begin(), &Average::se);
  return point;
}

std::optional<double> as_number(const std::string& text) {
  try {
    const bool is_grouped = text.find_first_of("_,") != std::string::npos;
    return is_grouped ? static_cast<double>(parse_count(text, 0, UINT64_MAX)) : parse_number(text).value;
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool has_comma(const std::string& text) { return text.find(',') != std::string::npos; }

std::string label_of(const std::vector<std::string>& keys, const std::vector<std::string>& values,
                     std::size_t without) {
  std::vector<std::string> parts;
  for (std::size_t key = 0; key < keys.size(); ++key) {
    if (key != without) parts.push_back(keys[key] + " = " + values[key]);
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

class Curves {
 public:
  Curves(const Study& study, const std::vector<RunFigures>& points) : study_(&study), points_(&points) {
    // Along x goes the games, or else the key with the most values, a numeric one first.
    std::tuple<bool, bool, std::size_t> best{};
    for (std::size_t key = 0; key < study.swept.size(); ++key) {
      std::vector<std::string> values;
      for (const RunFigures& point : points) {
        if (std::ranges::find(values, point.values[key]) == values.end()) values.push_back(point.values[key]);
      }
      const bool is_list = find_option(study.swept[key])->binding.hint.starts_with("LIST") &&
                           std::ranges::any_of(values, has_comma);
      const bool numeric = !is_list && std::ranges::all_of(values, [](const auto& value) {
        return as_number(value).has_value();
      });
      const std::tuple rank{study.swept[key] == "games", numeric && values.size() > 1, values.size()};
      if (rank < best) continue;
      best = rank;
      key_ = key;
      has_zero_ = std::ranges::any_of(values, [](const auto& value) { return as_number(value) == 0; });
      // A line through two points would claim to know what lies between them.
      categories_ = numeric && (values.size() > 2 || follow_games()) ? std::vector<std::string>{} : values;
    }
  }

  [[nodiscard]] bool follow_games() const { return study_->swept[key_] == "games"; }

  /// Seeds and boards' numbers are mere names, so no line joins them.
  [[nodiscard]] bool follow_a_quantity() const {
    return std::ranges::find(kNamingKeys, study_->swept[key_]) == kNamingKeys.end();
  }

  [[nodiscard]] Chart chart(std::string caption, std::string_view y_label) const {
    const bool spans_decades = follow_games() || (study_->swept[key_] == "unnoticed" && !has_zero_);
    return {std::move(caption),   study_->swept[key_],
            std::string(y_label), {},
            categories_,          spans_decades && categories_.empty()};
  }

  void add(Chart& chart, Measure measure, const std::string& prefix, Mark mark) const {
    for (const RunFigures& point : *points_) {
      if (std::isnan(point.measures[measure])) continue;
      const std::string rest = label_of(study_->swept, point.values, key_);
      const std::string name =
          fmt::format("{}{}{}", prefix, prefix.empty() || rest.empty() ? "" : ", ", rest);
      auto series = std::ranges::find(chart.series, name, &Series::name);
      if (series == chart.series.end() && chart.series.size() == kMostCurves) {
        if (!chart.caption.ends_with("drawn.")) chart.caption += " Only the first curves are drawn.";
        continue;
      }
      if (series == chart.series.end()) {
        series = chart.series.insert(series, {name, {}, {}, categories_.empty() ? mark : Mark::kBars});
      }
      const auto place = std::ranges::find(categories_, point.values[key_]) - categories_.begin();
      series->x.push_back(categories_.empty() ? as_number(point.values[key_]).value_or(0)
                                              : static_cast<double>(place + 1));
      series->y.push_back(point.measures[measure]);
      series->se.push_back(point.errors[measure]);
    }
  }

 private:
  const Study* study_;
  const std::vector<RunFigures>* points_;
  std::size_t key_ = 0;
  bool has_zero_ = false;
  std::vector<std::string> categories_;  ///< empty if the key is drawn as a number
};

void add_charts(const Curves& curves, Document& document) {
  Chart errors = curves.chart(
      "The error of the sampled mean. A hundred times the games gives one more digit.", "Error in rolls");
  errors.log_y = true;
  curves.add(errors, kStandardError, "Standard error", Mark::kLine);
  curves.add(errors, kError, "Actual error", Mark::kPoints);
  if (curves.follow_games() && !errors.series.empty()) document.emplace_back(std::move(errors));
  for (const Measure measure :
       {kRounds, kEdge, kWin, kRolls, kSampledRolls, kTurns, kBeatsRandom, kGain, kBestRolls, kDuelScore}) {
    Chart chart =
        curves.chart(fmt::format("{}, across the sweep.", kMeasureNames[measure]), kMeasureNames[measure]);
    curves.add(chart, measure, "", curves.follow_a_quantity() ? Mark::kLineAndPoints : Mark::kPoints);
    const bool varies = std::ranges::any_of(chart.series, [](const Series& series) {
      return std::ranges::min(series.y) < std::ranges::max(series.y);
    });
    // The exact mean says more, unless the sweep leaves it alone.
    const bool repeats_the_last = measure == kSampledRolls && !document.empty() &&
                                  std::holds_alternative<Chart>(document.back()) &&
                                  std::get<Chart>(document.back()).y_label == kMeasureNames[kRolls];
    if (varies && !repeats_the_last) document.emplace_back(std::move(chart));
  }
}

/// The runs with the least and the most of each measure that the sweep changes.
std::string extremes_text(const Study& study, const std::vector<RunFigures>& points) {
  std::vector<std::string> sentences;
  for (const Measure measure :
       {kRounds, kEdge, kWin, kRolls, kSampledRolls, kBeatsRandom, kBestWin, kBestRolls, kDuelScore}) {
    std::vector<std::pair<double, std::size_t>> runs;
    for (std::size_t run = 0; run < points.size(); ++run) {
      if (!std::isnan(points[run].measures[measure])) runs.emplace_back(points[run].measures[measure], run);
    }
    if (runs.empty()) continue;
    const auto [least, most] = std::ranges::minmax(runs);
    if (figure(least.first) == figure(most.first)) continue;
    if (measure == kSampledRolls && !sentences.empty() && sentences.back().starts_with(kMeasureNames[kRolls]))
      continue;
    const RunFigures& low = points[least.second];
    const RunFigures& high = points[most.second];
    const double se = std::hypot(low.errors[measure], high.errors[measure]);
    if (is_noise(most.first - least.first, se, static_cast<int>(runs.size()))) {
      sentences.push_back(fmt::format("{}: these games cannot tell the runs apart.", kMeasureNames[measure]));
      continue;
    }
    sentences.push_back(fmt::format("{}: from {} ({}) to {} ({}).", kMeasureNames[measure], low.text(measure),
                                    run_label(study, least.second), high.text(measure),
                                    run_label(study, most.second)));
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

bool has_a_race(const RunFigures& run) { return !std::isnan(run.measures[kWin]); }

void drop_measures_that_say_nothing(std::vector<RunFigures>& runs) {
  const auto drop = [&](Measure measure) {
    for (RunFigures& run : runs) run.measures[measure] = run.errors[measure] = kUndefined;
  };
  const auto turns_differ = [](const RunFigures& run) {
    return std::islessgreater(run.measures[kTurns],
                              run.measures[std::isnan(run.measures[kRolls]) ? kSampledRolls : kRolls]);
  };
  if (std::ranges::none_of(runs, turns_differ)) drop(kTurns);
  if (std::ranges::none_of(runs, has_a_race)) return drop(kRounds);
  // The race is the subject, so one piece's figures are shown only if the sweep changes them.
  const auto is_as_the_first = [&](const RunFigures& run) {
    return figure(run.measures[kRolls]) == figure(runs[0].measures[kRolls]) &&
           figure(run.measures[kTurns]) == figure(runs[0].measures[kTurns]);
  };
  if (std::ranges::all_of(runs, is_as_the_first)) {
    drop(kRolls);
    drop(kSampledRolls);
    drop(kTurns);
  }
}

/// Runs of different commands may have different ones. A column with nothing to say is left out.
void add_remarks(std::span<const RunFigures> points, Table& table) {
  for (std::size_t run = 0; run < points.size(); ++run) {
    for (const auto& [heading, text] : points[run].remarks) {
      if (text.empty()) continue;
      const std::size_t column = std::ranges::find(table.headings, heading) - table.headings.begin();
      if (column == table.headings.size()) {
        table.headings.push_back(heading);
        for (TableRow& row : table.rows) row.emplace_back();
      }
      table.rows[run][column] = text;
    }
  }
}

Table table_of(const Study& study, std::span<const RunFigures> points) {
  Table table{study.swept};
  for (const RunFigures& point : points) table.rows.push_back(point.values);
  for (std::size_t measure = 0; measure < kMeasures; ++measure) {
    if (std::ranges::all_of(points,
                            [&](const RunFigures& point) { return std::isnan(point.measures[measure]); }))
      continue;
    table.headings.emplace_back(kMeasureNames[measure]);
    for (std::size_t run = 0; run < points.size(); ++run) {
      table.rows[run].push_back(points[run].text(static_cast<Measure>(measure)));
    }
  }
  add_remarks(points, table);
  return table;
}

/// If there are a few runs, each of one board.
void add_versions(const Study& study, Document& document) {
  if (study.runs > kMostVersions) return;
  std::vector<Version> versions;
  for (std::size_t run = 0; run < study.runs; ++run) {
    const Report report = study.report(run);
    if (report.digests.size() != 1 || report.request.usage->loads_the_die()) return;
    versions.push_back(version_of(report, 0, run_label(study, run)));
  }
  describe_versions(versions, study.report(0).request, document);
}

}  // namespace

std::string run_label(const Study& study, std::size_t run) {
  return label_of(study.swept, study.values(run), study.swept.size());
}

void describe_sweep(const Study& study, Document& document) {
  if (study.runs == 1) return;
  std::vector<RunFigures> points;
  std::uint64_t disagreements = 0;
  double most_alpha = 0;
  for (std::size_t run = 0; run < study.runs; ++run) {
    const Report report = study.report(run);
    if (run < kMostRunsDrawn) points.push_back(point_of(report, study.values(run)));
    if (report.request.usage->takes("alpha"))
      most_alpha = std::max(most_alpha, report.request.sampling.alpha);
    disagreements += Summary(report.digests).disagreements;
  }
  document.emplace_back(
      Heading{fmt::format("{} over {}", counted(study.runs, "run"), fmt::join(study.swept, ", "))});
  const std::string alpha =
      fmt::format(" The runs share --alpha, so the chance of any false alarm among them all is at most {}.",
                  figure(most_alpha));
  if (disagreements > 0) {
    document.emplace_back(Paragraph{"Verdict: the simulation DISAGREES with the exact answer " +
                                        counted(disagreements, "time") + "." + alpha,
                                    Tone::kAlarm});
  } else if (most_alpha > 0) {
    document.emplace_back(Paragraph{
        "Verdict: the simulation agrees with the exact answer in every run." + alpha, Tone::kFinding});
  }
  drop_measures_that_say_nothing(points);
  if (const std::string extremes = extremes_text(study, points);
      !extremes.empty() && points.size() == study.runs) {
    document.emplace_back(Paragraph{extremes, Tone::kFinding});
  }
  std::string scope = "Means are over finished games, and are averaged over the boards if there are several.";
  if (std::ranges::any_of(points, has_a_race))
    scope += " The edge is the best seat's chance of winning less the worst's.";
  const auto has_an_error = [](const RunFigures& run) {
    return std::ranges::any_of(run.errors, [](double se) { return se > 0; });
  };
  if (std::ranges::any_of(points, has_an_error)) scope += " A ± gives one standard error.";
  if (std::ranges::any_of(points, &RunFigures::lacks_a_proof))
    scope += " A * marks a value that is not proven.";
  if (study.runs > kMostRunsListed) {
    scope +=
        fmt::format(" The table has the first {} runs and the curves at most {}; results.csv has them all.",
                    kMostRunsListed, grouped(kMostRunsDrawn));
  }
  document.emplace_back(Paragraph{scope, Tone::kAside});
  add_charts(Curves(study, points), document);
  document.emplace_back(table_of(study, std::span(points).first(std::min(points.size(), kMostRunsListed))));
  add_versions(study, document);
}

}  // namespace chutes
