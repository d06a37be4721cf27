#include "web/answers.h"

#include <fmt/format.h>

#include "commands/analysis/run.h"
#include "commands/describe/sections.h"
#include "fields/flat_fields.h"
#include "report/formats/formats.h"
#include "report/formats/svg.h"
#include "web/board_view.h"
#include "web/wording.h"

namespace chutes::web {
namespace {

/// The columns of CSV that are shown. A design can aim at each.
std::vector<std::string> tiles_for(const Request& request, const BoardResult& result) {
  std::vector<std::string> tiles;
  const bool is_race = request.players.count > 1;
  if (is_race) {
    tiles = {"race.rounds.mean", "race.rounds.sd", "race.rounds.quantiles.p90",
             "race.edge",        "race.captures",  "race.lead_changes"};
  }
  if (result.digest.status == Status::kCertain) {
    tiles.emplace_back("rolls.mean");
  } else {
    tiles.insert(tiles.end(), {"rolls.mean_if_finished", "finish_probability"});
  }
  if (!is_race) {
    if (result.illustration.turns_differ) tiles.emplace_back("turns.mean");
    tiles.insert(tiles.end(), {"rolls.sd", "rolls.quantiles.p90"});
  }
  tiles.emplace_back("min_rolls");
  return tiles;
}

std::string change_text(const CsvCell& cell, double now, const Json& before) {
  if (!before.contains(cell.column)) return "";
  const double change = now - before[cell.column].get<double>();
  if (std::abs(change) <= 1e-9 * std::abs(now)) return "no change";
  const std::string size = cell.field.unit == Unit::kChance ? figure(100 * std::abs(change), 2) + " points"
                                                            : figure(std::abs(change), 3);
  return (change > 0 ? "▲ " : "▼ ") + size;
}

/// Per roll or round, so that bins of different widths can be compared.
Series lengths_of(const Bins& bins) {
  Series series{"Now"};
  const auto width = static_cast<double>(bins.width);
  for (double first = static_cast<double>(bins.first); const double share : bins.exact) {
    series.x.push_back(first + ((width - 1) / 2));
    series.y.push_back(share / width);
    first += width;
  }
  return series;
}

std::string lengths_chart(const Series& now, const std::string& unit, const Json& before) {
  if (now.y.empty()) return "";
  Chart chart{"How long a game lasts.", unit, "Share of games", {now}};
  if (before.contains("unit") && before["unit"] == unit) {
    const Series then{"Before", before.at("y").get<std::vector<double>>(),
                      before.at("x").get<std::vector<double>>(), Mark::kLine};
    const bool is_drawable = !then.x.empty() && then.x.size() == then.y.size() &&
                             std::ranges::min(then.x) >= 0 && std::ranges::max(then.x) <= kMaxGames &&
                             std::ranges::min(then.y) >= 0 && std::ranges::max(then.y) <= 1;
    if (is_drawable) chart.series.push_back(then);
  }
  return html_figure(draw(chart));
}

Rules rules_if_valid(const Query& query) try {
  return query.request(command_named("solve")).rules;
} catch (const Error&) {
  return {};
}

}  // namespace

Json solve_board(Query query, Job& job) {
  job.send("picture", picture_of(query.board(), rules_if_valid(query)));
  query.set("distribution", "true");
  query.set("detail", "true");
  const Command& solve = command_named("solve");
  job.send("command", query.command_line(solve));
  auto [request, file] = query.input(solve, job);
  request.threads = 1;
  const Report report = run(request, file, Depth::kIllustrated, job);
  const BoardView result = view_of(report, 0);

  FlatFields fields;
  analysis_of(request).visit(result, request, fields);
  Json memo;
  const auto add = [&](const std::string& path, const std::string& label, Json& list) {
    const CsvCell* cell = fields.find(path);
    const double value = cell != nullptr ? number_in(cell->value).value_or(kUndefined) : kUndefined;
    if (std::isnan(value)) return;
    const bool is_a_share = cell->field.unit == Unit::kChance;
    memo[path] = value;
    list.push_back({{"field", path},
                    {"label", label.empty() ? cell->label() : label},
                    {"value", value},
                    {"isShare", is_a_share},
                    {"text", is_a_share ? percent(value, 4) : figure(value)},
                    {"change", change_text(*cell, value, query.before())}});
  };
  const bool is_race = request.players.count > 1;
  Json tiles = Json::array();
  for (const std::string& path : tiles_for(request, result))
    add(path, is_race && path == "rolls.mean" ? "Mean rolls, one piece" : "", tiles);
  Json seats = Json::array();
  for (int seat = 1; seat <= request.players.count; ++seat)
    add(fmt::format("race.win.{}", seat), fmt::format("Seat {}", seat), seats);

  const std::string unit = is_race ? "Rounds" : "Rolls";
  const Series lengths = lengths_of(is_race ? result.illustration.rounds : result.illustration.rolls);
  memo.update({{"unit", unit}, {"x", lengths.x}, {"y", lengths.y}});
  std::vector<std::string> warnings = report.warnings();
  if (result.digest.status != Status::kCertain)
    warnings.insert(warnings.begin(), piece_finding(result) + " " + traps_text(result));
  Document skill;
  describe_skill(result, skill);
  return {{"skill", as_html(skill)},
          {"tiles", std::move(tiles)},
          {"seats", std::move(seats)},
          {"chart", lengths_chart(lengths, unit, query.before())},
          {"shading", shading_of(result, result.board, request.rules)},
          {"warnings", sentences_of(warnings)},
          {"memo", std::move(memo)}};
}

}  // namespace chutes::web
