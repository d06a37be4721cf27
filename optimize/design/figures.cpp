#include "optimize/design/figures.h"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <numeric>

#include "base/suggestion.h"
#include "base/text.h"
#include "fields/flat_fields.h"
#include "fields/sampling_error.h"
#include "fields/table.h"

namespace chutes {
namespace {

FieldValue field_of(const Solution& solution, std::string_view path) {
  FieldFinder finder(path);
  visit_fields(solution, finder);
  return finder.found();
}

double number_of(const Solution& solution, std::string_view path) {
  const FieldValue value = field_of(solution, path);
  const auto* number = std::get_if<double>(&value);
  return number != nullptr ? *number : number_in(value).value_or(kUndefined);
}

/// It is smoothed by how far into the chance of that length it lies. `games` is infinite if it is exact.
Reading quantile_of(const Solution& solution, const std::string& path, std::size_t length, double games) {
  const std::string lengths = path.substr(0, path.find(kQuantiles));
  const auto field = std::ranges::find(kQuantileFields, path.substr(path.rfind('.') + 1), &Field::name);
  const double share = kQuantileShares.at(field - kQuantileFields.begin());
  const std::span pmf = std::get<LongList<double>>(field_of(solution, lengths + ".pmf")).numbers;
  const double all = std::accumulate(pmf.begin(), pmf.end(), number_of(solution, lengths + ".tail"));
  const auto shorter = pmf.first(length);
  const double lacking = (share * all) - std::accumulate(shorter.begin(), shorter.end(), 0.0);
  const auto got = static_cast<double>(length);
  return {got, got - 0.5 + (lacking / pmf[length]), std::sqrt(share * (1 - share) / games) / pmf[length]};
}

Trend trend_of(const std::string& path) {
  const auto ends_in = [&](auto... ends) { return (path.ends_with(ends) || ...); };
  if (ends_in(".mean", ".mean_if_finished")) return Trend::kInStep;
  if (ends_in(".mean_within_cap") || path.find(kQuantiles) != std::string::npos) return Trend::kClose;
  return ends_in(".sd", ".mode", ".captures", ".lead_changes") ? Trend::kLoose : Trend::kNone;
}

/// One that has every field, none of them null.
Solution specimen(int seats) {
  Distribution lengths{.mode = 1};
  lengths.quantiles.fill(1);
  const std::vector<double> by_seat(seats);
  return {.status = Status::kCertain,
          .rolls = {.distribution = lengths},
          .turns = {.distribution = lengths},
          .race = Race{.win = by_seat, .places = std::vector(seats, by_seat), .rounds_distribution = lengths},
          .skill = Skill{1, 1, 1, 1, 1, 1}};
}

std::string unknown_figure(const std::string& name, const std::vector<CsvCell>& cells, int seats) {
  if (name.starts_with("race.win") || name.starts_with("race.places")) {
    return fmt::format(
        "{} is not a figure; seats and places run from 1 to {}, as in race.win.1 or race.places.1.2",
        quote(name), seats);
  }
  std::vector<std::string_view> names;
  for (const CsvCell& cell : cells) {
    if (number_in(cell.value)) names.emplace_back(cell.column);
  }
  const auto ends_so = std::ranges::find_if(names, [&](auto known) { return known.ends_with("." + name); });
  const std::string hint =
      ends_so != names.end() ? suggestion(*ends_so, {ends_so, 1}) : suggestion(name, names);
  return fmt::format("{} is not a figure of solve{}", quote(name),
                     hint.empty() ? "; some are rolls.mean, rolls.sd, rolls.quantiles.p90, min_rolls, "
                                    "race.rounds.mean, race.edge and race.lead_changes"
                                  : hint);
}

}  // namespace

Reading fewest_rolls(const Game& game) {
  if (game.shortest().empty()) return {};
  std::vector<double> ways(game.finish() + 1);
  std::vector<State> reached{game.start()};
  ways[game.start()] = 1;
  while (ways.back() == 0) {
    std::map<State, double> next;
    for (const State state : reached) {
      game.for_each_step(state, [&](Outcome /*outcome*/, Step step) {
        if (ways[step.to] == 0) next[step.to] += ways[state];
      });
    }
    reached.clear();
    for (const auto& [state, count] : next) ways[reached.emplace_back(state)] = count;
  }
  const auto rolls = static_cast<double>(game.shortest().size());
  return {rolls, rolls - 0.5 + (1 / (1 + (0.3 * std::log1p(ways.back()))))};
}

Figure::Figure(std::string name, const Players& players) : path(std::move(name)), trend(trend_of(path)) {
  const int seats = std::max(players.count, 2);
  const Solution solution = specimen(seats);
  FlatFields fields;
  fields.leave_out(kNeedsFraction);
  visit_fields(solution, fields);
  const CsvCell* cell = fields.find(path);
  if (cell == nullptr || !number_in(cell->value)) throw Error(unknown_figure(path, fields.cells(), seats));
  needs = cell->field.needs;
  if (path.starts_with("race.places.") && !path.ends_with(".1")) needs |= kNeedsLaterPlaces;
  is_whole = std::holds_alternative<std::uint64_t>(cell->value);
  is_a_chance = cell->field.unit == Unit::kChance;
  if (has_any(needs, kNeedsRace | kNeedsRivals) && players.count == 1)
    throw Error(path + " needs a race; --players, and each number in --for-players, must be 2 or more");
  if (has_any(needs, kNeedsCaptures) && players.capture == Capture::kNone)
    throw Error(path + " needs --capture");
}

Reading Figure::read(const Evidence& evidence) const {
  if (path == "min_rolls") return fewest_rolls(evidence.game);
  if (evidence.is_rough && has_any(needs, kNeedsCaptures | kNeedsLeads) && !is_a_chance) {
    // Pieces meet more often in a longer race.
    const double rounds = number_of(evidence.solution, "race.rounds.mean");
    const double stand_in = has_any(needs, kNeedsCaptures) ? rounds : std::sqrt(rounds);
    return {stand_in, stand_in};
  }
  const double got = number_of(evidence.solution, path);
  const Sample* sample = has_any(needs, kNeedsRace) ? evidence.sample : nullptr;
  if (!std::isnan(got) && path.find(kQuantiles) != std::string::npos) {
    const double games = sample != nullptr ? static_cast<double>(sample->games) : INFINITY;
    return quantile_of(evidence.solution, path, static_cast<std::size_t>(got), games);
  }
  return {got, got, sample != nullptr ? std::fmax(standard_error(*sample, path), 0) : 0};
}

}  // namespace chutes
