#include "commands/describe/versions.h"

#include <fmt/format.h>

#include "base/sizes.h"
#include "base/text.h"
#include "fields/flat_fields.h"
#include "fields/sampling_error.h"
#include "report/gallery.h"
#include "report/setup.h"

namespace chutes {
namespace {

struct Estimate {
  std::string label;
  double value = kUndefined;
  double se = 0;
};

/// The exact figure, or else the sampled one.
Estimate estimate_of(const Version& version, const std::string& path) {
  const auto find = [&](const auto* part) {
    FlatFields fields;
    if (part != nullptr) visit_fields(*part, fields);
    const CsvCell* cell = fields.find(path);
    return cell != nullptr ? Estimate{cell->label(), number_in(cell->value).value_or(kUndefined)}
                           : Estimate();
  };
  const BoardResult& result = version.result;
  if (const Estimate exact = find(result.exact); !exact.label.empty() || result.sampled == nullptr)
    return exact;
  Estimate sampled = find(result.sampled);
  sampled.se = standard_error(*result.sampled, path);
  // No sampled figure goes without its error.
  return std::isnan(sampled.se) ? Estimate() : sampled;
}

std::string value_text(const Estimate& it) {
  return it.se > 0 ? with_error(it.value, it.se) : finite_figure(it.value);
}

std::string difference_text(const Estimate& from, const Estimate& to) {
  const double difference = to.value - from.value;
  const double se = std::hypot(from.se, to.se);
  if (!std::isfinite(difference)) return "-";
  if (is_noise(std::abs(difference), se, 2)) return "noise";
  if (std::abs(difference) <= kLeastDifference * std::max(from.value, 1.0)) return "same";
  return (difference > 0 ? "+" : "-") +
         (se > 0 ? with_error(std::abs(difference), se) : figure(std::abs(difference), 3));
}

bool some_may_not_end(const std::vector<Version>& versions) {
  return std::ranges::any_of(versions, [](const Version& version) {
    return version.result.share_that_ends() < 1 || version.result.digest.status != Status::kCertain;
  });
}

std::vector<std::string> paths_to_compare(const std::vector<Version>& versions) {
  std::vector<std::string> paths{"race.rounds.mean",
                                 "race.rounds.sd",
                                 "race.rounds.quantiles.p50",
                                 "race.rounds.quantiles.p90",
                                 "race.win.1",
                                 "race.edge",
                                 "race.captures",
                                 "race.lead_changes"};
  const auto any = [&](auto is_so) { return std::ranges::any_of(versions, is_so, &Version::result); };
  const bool can_get_stuck =
      any([](const BoardResult& result) { return result.digest.status != Status::kCertain; });
  const std::string mean = can_get_stuck ? "mean_if_finished" : "mean";
  if (can_get_stuck) paths.insert(paths.begin(), {"race.no_winner", "finish_probability"});
  if (any([](const BoardResult& result) {
        return result.race() != nullptr && result.race()->unresolved > kLeastUnresolved;
      }))
    paths.insert(paths.begin(), "race.unresolved");
  paths.insert(paths.end(),
               {"rolls." + mean, "rolls.sd", "rolls.quantiles.p50", "rolls.quantiles.p90", "min_rolls"});
  if (any([](const BoardResult& result) { return result.illustration.turns_differ; }))
    paths.push_back("turns." + mean);
  paths.insert(paths.end(), {"skill.best", "skill.greedy", "skill.random"});
  // Quantiles pass over the games that never end.
  if (some_may_not_end(versions))
    std::erase_if(paths,
                  [](const std::string& path) { return path.find(".quantiles.") != std::string::npos; });
  return paths;
}

/// Two versions have a column for their difference. More have a row of them under each figure.
Table figures_table(const std::vector<Version>& versions) {
  const bool is_a_pair = versions.size() == 2;
  Table table{{""}};
  for (const Version& version : versions) table.headings.push_back(version.name);
  if (is_a_pair) table.headings.emplace_back("Change");
  for (const std::string& path : paths_to_compare(versions)) {
    const Estimate first = estimate_of(versions[0], path);
    TableRow values{""};
    TableRow differences{"  change"};
    for (const Version& version : versions) {
      const Estimate estimate = estimate_of(version, path);
      if (!std::isnan(estimate.value)) values[0] = estimate.label;
      values.push_back(value_text(estimate));
      differences.push_back(&version == versions.data() ? "" : difference_text(first, estimate));
    }
    // Where the race is the subject, one piece's figures are told only if they change.
    const bool is_idle = versions[0].is_a_race && !path.starts_with("race.") &&
                         std::ranges::count(differences, "same") + 1 == std::ssize(versions);
    if (values[0].empty() || is_idle) continue;
    if (some_may_not_end(versions) && (path.starts_with("race.rounds") || path == "rolls.sd"))
      values[0] += ", if it ends";
    if (is_a_pair) values.push_back(differences.back());
    table.rows.push_back(std::move(values));
    if (!is_a_pair) table.rows.push_back(std::move(differences));
  }
  return table;
}

std::string length_finding(const Version& first, const Version& other) {
  const bool by_rounds = first.is_a_race && other.is_a_race;
  const auto share_that_ends = [&](const Version& version) {
    return by_rounds ? version.result.share_that_ends() : version.result.share_of_pieces_that_finish();
  };
  if (std::min(share_that_ends(first), share_that_ends(other)) < 1) {
    return fmt::format("{} of games end on {}, and {} on {}. ", percent(share_that_ends(other), 4),
                       other.name, percent(share_that_ends(first), 4), first.name);
  }
  const std::string path = by_rounds ? "race.rounds.mean" : "rolls.mean_if_finished";
  const Estimate from = estimate_of(first, path);
  const Estimate to = estimate_of(other, path);
  const std::string difference = difference_text(from, to);
  if (difference == "-") return "";
  const std::string_view subject = by_rounds ? "a game" : "a piece";
  if (difference == "noise")
    return fmt::format("These games cannot tell whether {} takes longer on {} or on {}. ", subject,
                       other.name, first.name);
  if (difference == "same")
    return fmt::format("On {}, {} takes as long as on {}. ", other.name, subject, first.name);
  return fmt::format("On {}, {} takes {} {} {} than on {} ({}). ", other.name, subject, difference.substr(1),
                     to.value > from.value ? "more" : "fewer", by_rounds ? "rounds" : "rolls", first.name,
                     (to.value > from.value ? "+" : "-") + percent(std::abs((to.value / from.value) - 1), 2));
}

/// Their shares in common bins, of at least `width`. Widths are powers of two, and bins begin on their
/// multiples.
Series shares_of(const Version& version, const Bins& own, std::uint64_t first, std::uint64_t width,
                 std::size_t bins) {
  Series series{version.name, std::vector<double>(bins), {}, Mark::kLine};
  const std::vector<double>& shares = own.exact.empty() ? own.sampled : own.exact;
  for (std::size_t bin = 0; bin < shares.size(); ++bin)
    series.y[as_size((own.first + (bin * own.width) - first) / width)] += shares[bin];
  for (std::size_t bin = 0; bin < bins; ++bin) {
    const bool is_past_its_own = first + (bin * width) >= own.first + (shares.size() * own.width);
    if (is_past_its_own) series.y[bin] = kUndefined;
    series.x.push_back(static_cast<double>(first + (bin * width)) + (static_cast<double>(width - 1) / 2));
    if (own.exact.empty()) series.se.push_back(error_of_a_share(series.y[bin], version.result.digest.games));
  }
  return series;
}

void add_lengths(const std::vector<Version>& versions, Document& document) {
  const bool by_rounds = std::ranges::all_of(versions, &Version::is_a_race);
  const auto bins_of = [&](const Version& version) -> const Bins& {
    return by_rounds ? version.result.illustration.rounds : version.result.illustration.rolls;
  };
  std::uint64_t least = UINT64_MAX;
  std::uint64_t end = 0;
  std::uint64_t finest = 1;
  for (const Version& version : versions) {
    const Bins& own = bins_of(version);
    const std::size_t bins = std::max(own.exact.size(), own.sampled.size());
    if (bins == 0) return;
    least = std::min(least, own.first);
    end = std::max(end, own.first + (bins * own.width));
    finest = std::max(finest, own.width);
  }
  const auto in_common = [&](std::uint64_t width) {
    const std::uint64_t first = least - (least % finest);
    std::vector<Series> all;
    all.reserve(versions.size());
    for (const Version& version : versions)
      all.push_back(
          shares_of(version, bins_of(version), first, width, as_size(((end - first - 1) / width) + 1)));
    return all;
  };
  const auto width_for = [&](std::uint64_t most_bins) {
    return finest * (((end - least) / (finest * most_bins)) + 1);
  };
  const std::string unit = by_rounds ? "Rounds" : "Rolls";
  const std::uint64_t row_width = width_for(13);
  Bars bars{unit, {}, in_common(row_width)};
  for (const double middle : bars.series[0].x) {
    const double reach = static_cast<double>(row_width - 1) / 2;
    bars.labels.push_back(reach == 0 ? fmt::format("{}", middle)
                                     : fmt::format("{}-{}", middle - reach, middle + reach));
  }
  document.emplace_back(std::move(bars));
  document.emplace_back(
      Paragraph{"Up to 0.5% of each version's games, the longest, are not shown.", Tone::kAside});
  const std::uint64_t width = width_for(320);
  const std::string y_label =
      width == 1 ? "Share of games" : fmt::format("Share of games, by {} {}", width, lower_case(unit));
  document.emplace_back(Chart{"How long a game lasts in each version.", unit, y_label, in_common(width)});
}

void add_jumps(const std::vector<Version>& versions, const Request& request, Document& document) {
  const Version& first = versions[0];
  const Board& before = first.picture.board;
  for (const Version& version : std::span(versions).subspan(1)) {
    const Board& after = version.picture.board;
    const JumpChanges changes = changes_between(before, after);
    if (after == before) continue;
    const bool has_the_size = after.squares() == before.squares();
    std::string text = fmt::format("From {} to {}. ", first.name, version.name);
    if (!has_the_size)
      text += fmt::format("It has {}, and not {}. ", counted(after.squares(), "square"),
                          grouped(before.squares()));
    if (has_the_size && after.width() != before.width())
      text += fmt::format("Its rows have {}, and not {}. ", counted(after.width(), "square"), before.width());
    if (!std::ranges::equal(before.specials(), after.specials())) text += "The special squares differ. ";
    document.emplace_back(Paragraph{text + changes_text(changes)});
    if (!has_the_size || !GameBoard::can_show(before)) continue;
    GameBoard picture = version.picture;
    mark_changes(changes, picture);
    add_picture(std::move(picture), request.control(), document);
  }
}

}  // namespace

Version version_of(const Report& report, std::size_t at, std::string name) {
  GameBoard picture = game_board(report.board(at), report.request.rules, name + ": ");
  return {std::move(name), report.result(at), std::move(picture), report.request.players.count > 1};
}

void describe_versions(const std::vector<Version>& versions, const Request& request, Document& document) {
  const auto has_figures = [](const Version& version) {
    return version.result.exact != nullptr || version.result.sampled != nullptr;
  };
  if (versions.size() < 2 || request.usage->loads_the_die() || !std::ranges::all_of(versions, has_figures))
    return;
  document.emplace_back(Heading{"Side by side"});
  std::string findings;
  for (const Version& version : std::span(versions).subspan(1))
    findings += length_finding(versions[0], version);
  if (!findings.empty()) document.emplace_back(Paragraph{std::string(trim(findings)), Tone::kFinding});
  document.emplace_back(figures_table(versions));
  add_lengths(versions, document);
  if (!request.own) add_jumps(versions, request, document);
}

}  // namespace chutes
