#include "web/answers.h"

#include <fmt/format.h>

#include "app/results/flat_fields.h"
#include "app/run.h"
#include "report/describe/sections.h"
#include "report/formats/svg.h"
#include "web/board_view.h"

namespace chutes::web {
namespace {

struct Tile {
  std::string field;  ///< a column of CSV, which a design can aim at too
  std::string label;
  bool is_a_share = false;
};

std::vector<Tile> tiles_for(const Request& request, const BoardResult& result) {
  std::vector<Tile> tiles;
  const bool is_race = request.players.count > 1;
  const bool is_certain = result.digest.status == Status::kCertain;
  if (is_race) {
    tiles = {{"race.rounds.mean", "Mean rounds"},
             {"race.rounds.sd", "Spread of rounds (sd)"},
             {"race.rounds.quantiles.p90", "90% are won within"},
             {"race.edge", "Best seat's edge", true},
             {"race.captures", "Captures a game"},
             {"race.lead_changes", "Changes of leader"}};
  }
  tiles.push_back(is_certain ? Tile{"rolls.mean", is_race ? "Mean rolls, one piece" : "Mean rolls"}
                             : Tile{"rolls.mean_if_finished", "Mean rolls, if finished"});
  if (!is_certain) tiles.push_back({"finish_probability", "Chance of finishing", true});
  if (!is_race) {
    if (result.illustration.turns_differ) tiles.push_back({"turns.mean", "Mean turns"});
    tiles.insert(tiles.end(),
                 {{"rolls.sd", "Spread of rolls (sd)"}, {"rolls.quantiles.p90", "90% finish within"}});
  }
  tiles.push_back({"min_rolls", "Fewest rolls"});
  return tiles;
}

/// Those that are finite.
std::map<std::string, double> numbers_of(const BoardResult& result, const Request& request) {
  CsvRow row;
  visit_fields(result, request, row);
  std::map<std::string, double> numbers;
  for (const auto& [column, value] : row.cells()) {
    if (const auto* count = std::get_if<std::uint64_t>(&value)) numbers[column] = static_cast<double>(*count);
    if (const auto* real = std::get_if<double>(&value); real != nullptr && std::isfinite(*real))
      numbers[column] = *real;
  }
  return numbers;
}

std::string change_text(const Tile& tile, double now, const Json& before) {
  if (!before.contains(tile.field)) return "";
  const double change = now - before[tile.field].get<double>();
  if (std::abs(change) <= 1e-9 * std::abs(now)) return "no change";
  const std::string size =
      tile.is_a_share ? figure(100 * std::abs(change), 2) + " points" : figure(std::abs(change), 3);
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
  return query.request(Command::kSolve).rules;
} catch (const Error&) {
  return {};
}

}  // namespace

Json solve_board(Query query, Job& job) {
  job.send("picture", picture_of(query.board(), rules_if_valid(query)));
  query.set("distribution", "true");
  query.set("detail", "true");
  job.send("command", query.command_line(Command::kSolve));
  auto [request, file] = query.input(Command::kSolve, job);
  request.threads = 1;
  const Report report = run(request, file, Depth::kIllustrated, job);
  const BoardResult result = report.result(0);

  const std::map<std::string, double> numbers = numbers_of(result, request);
  Json memo;
  const auto add = [&](const Tile& tile, Json& list) {
    const auto found = numbers.find(tile.field);
    if (found == numbers.end()) return;
    const double value = found->second;
    memo[tile.field] = value;
    list.push_back({{"field", tile.field},
                    {"label", tile.label},
                    {"value", value},
                    {"isShare", tile.is_a_share},
                    {"text", tile.is_a_share ? percent(value, 4) : figure(value)},
                    {"change", change_text(tile, value, query.before())}});
  };
  Json tiles = Json::array();
  for (const Tile& tile : tiles_for(request, result)) add(tile, tiles);
  Json seats = Json::array();
  for (int seat = 1; seat <= request.players.count; ++seat)
    add({fmt::format("race.win.{}", seat), fmt::format("Seat {}", seat), true}, seats);

  const bool is_race = request.players.count > 1;
  const std::string unit = is_race ? "Rounds" : "Rolls";
  const Series lengths = lengths_of(is_race ? result.illustration.rounds : result.illustration.rolls);
  memo.update({{"unit", unit}, {"x", lengths.x}, {"y", lengths.y}});
  std::vector<std::string> warnings = report.warnings();
  if (const BoardView view{&request, &result, result.exact(), nullptr};
      result.digest.status != Status::kCertain)
    warnings.insert(warnings.begin(), piece_finding(view) + " " + traps_text(view));
  return {{"tiles", std::move(tiles)},
          {"seats", std::move(seats)},
          {"chart", lengths_chart(lengths, unit, query.before())},
          {"shading", shading_of(result, report.board(0), request.rules)},
          {"warnings", warnings},
          {"memo", std::move(memo)}};
}

}  // namespace chutes::web
