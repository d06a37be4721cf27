#include "web/tiles.h"

#include <fmt/format.h>

#include "app/wording.h"
#include "fields/flat_fields.h"
#include "fields/sampling_error.h"
#include "web/controls.h"

namespace chutes::web {
namespace {

/// `before` has the figure and its error.
std::string change_text(double now, double se, bool is_a_share, const Json& before) {
  const double change = now - before.at(0).get<double>();
  if (std::abs(change) <= 1e-9 * std::abs(now)) return "no change";
  if (is_noise(std::abs(change), std::hypot(se, before.at(1).get<double>()), 2)) return "no clear change";
  const std::string size =
      is_a_share ? figure(100 * std::abs(change), 2) + " points" : figure(std::abs(change), 3);
  return (change > 0 ? "▲ " : "▼ ") + size;
}

}  // namespace

Tiles::Tiles(const BoardView& game, const BoardView& piece, const Json& before) : before_(&before) {
  const int players = game.request->players.count;
  const bool all_end = game.share_that_ends() == 1;
  if (game.race() != nullptr && !all_end) {
    const Race& race = *game.race();
    if (race.no_winner > 0) add(game, "race.no_winner", "Races in which all get stuck", figures);
    if (race.unresolved > kLeastUnresolved)
      add(game, "race.unresolved",
          race.endless > 0 ? "Races that go on and on" : "Races cut at the most rolls", figures);
  }
  if (piece.digest.status != Status::kCertain) {
    add(piece, "finish_probability", "Chance that a piece finishes", figures);
    add(piece, "rolls.mean_if_finished", "Mean rolls, if it does", figures);
  }
  for (const PageFigure& figure : page_figures()) {
    const bool is_of_the_race = figure.path.starts_with("race.");
    const bool says_nothing = (figure.needs == "alone" && players > 1) ||
                              (figure.path == "turns.mean" && !piece.illustration.turns_differ);
    // A quantile passes over the games that never end.
    if (says_nothing || (!all_end && figure.path.find(".quantiles.") != std::string_view::npos)) continue;
    const bool is_of_some = !all_end && (figure.path.starts_with("race.rounds") || figure.path == "rolls.sd");
    add(is_of_the_race ? game : piece, std::string(figure.path),
        fmt::format("{}{}", figure.label, is_of_some ? ", if it ends" : ""), figures);
  }
  for (int seat = 1; seat <= players; ++seat)
    add(game, fmt::format("race.win.{}", seat), fmt::format("Seat {}", seat), seats);
}

void Tiles::add(const BoardView& view, const std::string& path, std::string_view label, Json& list) {
  FlatFields fields;
  analysis_of(*view.request).visit(view, *view.request, fields);
  const CsvCell* cell = fields.find(path);
  const double value = cell != nullptr ? number_in(cell->value).value_or(kUndefined) : kUndefined;
  const double se = view.exact != nullptr ? 0 : standard_error(*view.sampled, path);
  if (!std::isfinite(value) || std::isnan(se)) return;
  const bool is_a_share = cell->field.unit == Unit::kChance;
  std::string text = is_a_share ? percent(value, 4) : figure(value);
  if (se > 0) text = is_a_share ? share_with_error(value, se) : with_error(value, se);
  memo[path] = {value, se};
  list.push_back(
      {{"field", path},
       {"label", label},
       {"value", value},
       {"text", text},
       {"change", before_->contains(path) ? change_text(value, se, is_a_share, before_->at(path)) : ""}});
}

}  // namespace chutes::web
