#include "optimize/design/figures.h"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <numeric>

#include "base/suggestion.h"
#include "base/text.h"
#include "game/distribution.h"

namespace chutes {
namespace {

using DistributionOf = std::function<const std::optional<Distribution>&(const Solution&)>;

/// A board with few shortest games is near to having none.
Reading fewest_rolls(const Game& game, const Solution& /*solution*/) {
  if (game.shortest().empty()) return {};
  std::vector<double> ways(game.finish() + 1);
  std::vector<State> reached{game.start()};
  ways[game.start()] = 1;
  while (ways.back() == 0) {
    std::map<State, double> next;
    for (const State state : reached) {
      game.for_each_step(state, [&](int /*roll*/, Step step) {
        if (ways[step.to] == 0) next[step.to] += ways[state];
      });
    }
    reached.clear();
    for (const auto& [state, count] : next) ways[reached.emplace_back(state)] = count;
  }
  const auto rolls = static_cast<double>(game.shortest().size());
  return {rolls, rolls - 0.5 + (1 / (1 + (0.3 * std::log1p(ways.back()))))};
}

Reading quantile(const Distribution& lengths, std::size_t which) {
  const std::optional<std::uint64_t> length = lengths.quantiles.at(which);
  if (!length) return {};
  const double all = std::accumulate(lengths.pmf.begin(), lengths.pmf.end(), lengths.tail);
  const auto shorter = std::span(lengths.pmf).first(*length);
  const double lacking =
      (kQuantileShares.at(which) * all) - std::accumulate(shorter.begin(), shorter.end(), 0.0);
  const auto whole = static_cast<double>(*length);
  return {whole, whole - 0.5 + (lacking / lengths.pmf[*length])};
}

class FigureTable {
 public:
  explicit FigureTable(int seats) {
    add("finish_probability", {}, Trend::kNone, [](const Solution& of) { return of.finish_probability; });
    figures_.push_back({"min_rolls", {}, Trend::kNone, fewest_rolls, true});
    add_length("rolls", &Solution::rolls);
    add_length("turns", &Solution::turns);
    add_race(seats);
  }

  [[nodiscard]] const std::vector<Figure>& figures() const { return figures_; }

 private:
  void add(std::string name, Needs needs, Trend trend, const std::function<double(const Solution&)>& value) {
    const auto read = [=](const Game& /*game*/, const Solution& of) { return Reading{value(of), value(of)}; };
    figures_.push_back({std::move(name), needs, trend, read});
  }

  void add_distribution(const std::string& name, Needs needs, const DistributionOf& lengths) {
    const auto add_part = [&](std::string_view part, Trend trend, bool is_whole, auto read_part) {
      const auto read = [=](const Game& /*game*/, const Solution& of) {
        const std::optional<Distribution>& found = lengths(of);
        return found ? read_part(*found) : Reading{};
      };
      figures_.push_back({fmt::format("{}.{}", name, part), needs, trend, read, is_whole});
    };
    add_part("tail", Trend::kNone, false, [](const Distribution& of) { return Reading{of.tail, of.tail}; });
    add_part("mean_within_cap", Trend::kClose, false,
             [](const Distribution& of) { return Reading{of.mean_within_cap, of.mean_within_cap}; });
    add_part("mode", Trend::kLoose, true, [](const Distribution& of) {
      const double mode = of.mode ? static_cast<double>(*of.mode) : kUndefined;
      return Reading{mode, mode};
    });
    for (std::size_t which = 0; which < kQuantileNames.size(); ++which) {
      add_part(fmt::format("quantiles.{}", kQuantileNames.at(which)), Trend::kClose, true,
               [=](const Distribution& of) { return quantile(of, which); });
    }
  }

  void add_length(const std::string& name, ExactLength Solution::* length) {
    add(name + ".mean", {}, Trend::kInStep, [=](const Solution& of) { return (of.*length).mean; });
    add(name + ".mean_if_finished", {}, Trend::kInStep,
        [=](const Solution& of) { return (of.*length).mean_if_finished; });
    add(name + ".sd", {.sd = true}, Trend::kLoose, [=](const Solution& of) { return (of.*length).sd; });
    add_distribution(name, {.distribution = true},
                     [=](const Solution& of) -> const auto& { return (of.*length).distribution; });
  }

  void add_race(int seats) {
    const auto add_part = [&](const std::string& name, Trend trend, auto value, Needs needs = {}) {
      needs.race = true;
      add("race." + name, needs, trend,
          [=](const Solution& of) { return of.race ? std::invoke(value, *of.race) : kUndefined; });
    };
    add_part("rounds.mean", Trend::kInStep, [](const Race& race) { return race.rounds.mean; });
    add_part("rounds.sd", Trend::kLoose, [](const Race& race) { return race.rounds.sd; });
    add_part("turns.mean", Trend::kInStep, [](const Race& race) { return race.turns.mean; });
    add_part("turns.sd", Trend::kLoose, [](const Race& race) { return race.turns.sd; });
    add_part("edge", Trend::kNone, &Race::edge);
    add_part("no_winner", Trend::kNone, &Race::no_winner);
    add_part("unresolved", Trend::kNone, &Race::unresolved);
    add_part("endless", Trend::kNone, &Race::endless);
    add_part("captures", Trend::kLoose, &Race::captures);
    add_part("lead_changes", Trend::kLoose, &Race::lead_changes, {.leads = true});
    add_distribution("race.rounds", {.race = true, .race_distribution = true},
                     [](const Solution& of) -> const auto& {
                       static const std::optional<Distribution> kNoRace;
                       return of.race ? of.race->rounds_distribution : kNoRace;
                     });
    for (int seat = 0; seat < seats; ++seat) {
      add_part(fmt::format("win.{}", seat + 1), Trend::kNone,
               [=](const Race& race) { return race.win[seat]; });
      for (int place = 0; place < seats; ++place) {
        add_part(fmt::format("places.{}.{}", seat + 1, place + 1), Trend::kNone,
                 [=](const Race& race) { return race.places[seat][place]; }, {.later_places = place > 0});
      }
    }
  }

  std::vector<Figure> figures_;
};

std::string unknown_figure(const std::string& name, const std::vector<Figure>& figures, int seats) {
  if (name.starts_with("race.win") || name.starts_with("race.places")) {
    return fmt::format(
        "{} is not a figure; seats and places run from 1 to {}, as in race.win.1 or race.places.1.2",
        quote(name), seats);
  }
  std::vector<std::string_view> names(figures.size());
  std::ranges::transform(figures, names.begin(), &Figure::name);
  const auto ends_so = std::ranges::find_if(names, [&](auto known) { return known.ends_with("." + name); });
  const std::string hint =
      ends_so != names.end() ? suggestion(*ends_so, {ends_so, 1}) : suggestion(name, names);
  return fmt::format("{} is not a figure of solve{}", quote(name),
                     hint.empty() ? "; some are rolls.mean, rolls.sd, rolls.quantiles.p90, min_rolls, "
                                    "race.rounds.mean, race.edge and race.lead_changes"
                                  : hint);
}

}  // namespace

Needs& Needs::operator|=(const Needs& other) {
  sd |= other.sd;
  distribution |= other.distribution;
  race |= other.race;
  race_distribution |= other.race_distribution;
  later_places |= other.later_places;
  leads |= other.leads;
  return *this;
}

Figure find_figure(const std::string& name, const Players& players) {
  const int seats = std::max(players.count, 2);
  const FigureTable table(seats);
  const auto found = std::ranges::find(table.figures(), name, &Figure::name);
  if (found == table.figures().end()) throw Error(unknown_figure(name, table.figures(), seats));
  if (found->needs.race && players.count == 1) throw Error(name + " needs a race; give --players 2 or more");
  if ((name == "race.captures" || name == "race.endless") && players.capture == Capture::kNone)
    throw Error(name + " needs --capture start");
  return *found;
}

}  // namespace chutes
