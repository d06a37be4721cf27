// A race: how long it lasts, each seat's chances, and why they differ.
#include <fmt/format.h>

#include "app/options/keywords.h"
#include "commands/describe/figure_table.h"
#include "commands/describe/sections.h"

namespace chutes {
namespace {

/// Either side may be null.
struct RaceView {
  const Request* request;
  const Race* exact;
  const Race* sampled;
  const Sample* sample;

  [[nodiscard]] const Race& best() const { return exact != nullptr ? *exact : *sampled; }
};

template <class Result>
const Race* race_in(const Result* result) {
  return result != nullptr && result->race ? &*result->race : nullptr;
}

std::string no_winner_text(const Race& race) {
  if (race.unresolved - race.endless > 0) return "Nobody wins within the cap (--max-rolls).";
  return race.endless > 0 ? "Nobody wins this race: the pieces capture one another for ever."
                          : "Nobody wins this race.";
}

std::string length_finding(const RaceView& view) {
  const Race& race = view.best();
  if (std::isnan(race.rounds.mean)) return no_winner_text(race);
  std::string text = fmt::format("A game of {} players is won after {}{} on average, which is {} in all.",
                                 view.request->players.count, view.exact != nullptr ? "" : "about ",
                                 amount(race.rounds.mean, "round"), amount(race.turns.mean, "turn"));
  if (race.no_winner > 0)
    text += fmt::format(" In {} of races every piece gets stuck.", percent(race.no_winner));
  if (race.endless > 0)
    text += fmt::format(" In {} the pieces capture one another for ever.", percent(race.endless));
  if (const double open = race.unresolved - race.endless; open > 1e-10)
    text += fmt::format(" {} are undecided at the cap.", percent(open));
  return text;
}

/// A sample's lead is stated only if it stands out from the noise, and then with its 95% margin.
std::string lead_text(const RaceView& view) {
  constexpr double kErrorsInAMargin = 1.96;
  const std::vector<double>& win = view.best().win;
  const double lead = win.front() - win.back();
  std::string size = figure(100 * std::abs(lead), 3);
  if (view.exact == nullptr) {
    const double variance = win.front() + win.back() - (lead * lead);
    const double margin = kErrorsInAMargin * std::sqrt(variance / static_cast<double>(view.sample->games));
    if (std::abs(lead) <= margin) return "So few games cannot tell these two seats apart.";
    size += ", give or take " + figure(100 * margin, 2) + ",";
  }
  return lead >= 0 ? fmt::format("So the first seat is favoured by {} percentage points over the last.", size)
                   : fmt::format("So the first seat is behind by {} percentage points.", size);
}

/// Only where all seats play the same game does a difference between them come from the order of play.
std::string seats_finding(const RaceView& view) {
  const Players& players = view.request->players;
  const Race& race = view.best();
  const std::vector<double>& win = race.win;
  const std::string races = view.exact != nullptr ? "races" : "these races";
  const std::string even = percent((1 - race.no_winner - race.unresolved) / players.count, 4);
  if (players.opponents && players.opponents->chances() != view.request->rules.die.chances()) {
    return fmt::format(
        "Seat {}, with its own die, wins {} of {}, where an even share is {}. The dice differ, so this is "
        "not the worth of the seat.",
        players.seat, percent(win[players.seat - 1], 4), races, even);
  }
  if (const Policy own = view.request->rules.strategy; players.opponent_strategy.value_or(own) != own) {
    return fmt::format(
        "Seat {}, with {} play, wins {} of {}, where an even share is {}. The strategies differ, so this is "
        "not the worth of the seat.",
        players.seat, keyword(own), percent(win[players.seat - 1], 4), races, even);
  }
  if (!players.starts.empty() && std::ranges::min(players.starts) < std::ranges::max(players.starts)) {
    const auto [least, most] = std::ranges::minmax_element(win);
    return fmt::format(
        "From these starts, seat {} wins {} of {} and seat {} wins {}, where an even share is {}. So the "
        "edge is {} percentage points.",
        most - win.begin() + 1, percent(*most, 4), races, least - win.begin() + 1, percent(*least, 4), even,
        figure(100 * race.edge(), 3));
  }
  return fmt::format("The first seat wins {} of {} and the last {}, where an even share is {}. {}",
                     percent(win.front(), 4), races, percent(win.back(), 4), even, lead_text(view));
}

Table race_figures(const BoardView& view) {
  FigureTable figures(view);
  figures.add_mean("race.rounds", "mean");
  for (const char* path : {"race.rounds.sd", "race.captures", "race.lead_changes"}) figures.add(path);
  figures.add_distribution("race.rounds");
  return std::move(figures).table();
}

Table seats_table(const RaceView& view) {
  constexpr int kMostPlaces = 4;
  constexpr int kMostSeatsListed = 12;
  const Players& players = view.request->players;
  const Race& race = view.best();
  const bool both = view.exact != nullptr && view.sampled != nullptr;
  Table table{{"Seat", "Wins"}};
  if (both) table.headings.emplace_back("Sampled");
  if (view.sample != nullptr) table.headings.emplace_back("Its error (se)");
  const int places = players.count <= kMostPlaces ? players.count : 2;
  for (int place = 2; place <= places; ++place) table.headings.push_back(fmt::format("Place {}", place));
  for (int seat = 0; seat < players.count; ++seat) {
    const bool between_ends = std::min(seat, players.count - 1 - seat) >= kMostSeatsListed / 2;
    if (between_ends && seat != players.seat - 1) {
      if (table.rows.back()[0] != "...") table.rows.push_back({"..."});
      continue;
    }
    TableRow row{std::to_string(seat + 1), figure(race.win[seat])};
    if (both) row.push_back(figure(view.sampled->win[seat]));
    if (view.sample != nullptr) row.push_back(figure(view.sample->win_se[seat], 2));
    for (int place = 1; place < places; ++place) row.push_back(figure(race.places[seat][place]));
    table.rows.push_back(std::move(row));
  }
  return table;
}

Chart seats_chart(const RaceView& view) {
  const int players = view.request->players.count;
  Chart chart{
      .caption = "Each seat's chance of winning. The dashed line is one in " + std::to_string(players) + ".",
      .x_label = "Seat",
      .y_label = "Chance of winning",
      .guides = {1.0 / players}};
  if (view.exact != nullptr) chart.series.push_back({"Exact", view.exact->win});
  if (view.sampled != nullptr) chart.series.push_back({"Sampled", view.sampled->win});
  return chart;
}

}  // namespace

void describe_race(const BoardView& view, Document& document) {
  const RaceView race{view.request, race_in(view.exact), race_in(view.sampled), view.sampled};
  const bool has_winners = !std::isnan(race.best().rounds.mean);
  const std::uint64_t games = view.digest.games;
  document.emplace_back(Paragraph{length_finding(race), Tone::kFinding});
  if (has_winners) document.emplace_back(Paragraph{seats_finding(race), Tone::kFinding});
  if (view.verdict) document.emplace_back(*view.verdict);
  if (has_winners) {
    document.emplace_back(race_figures(view));
    document.emplace_back(seats_table(race));
  }
  if (view.sampled != nullptr)
    document.emplace_back(Paragraph{sampling_text(*view.request, counted(games, "game")), Tone::kAside});
  describe_lengths(view.illustration.rounds, {"Rounds", "How long a game lasts"}, games, document);
  if (has_winners) document.emplace_back(seats_chart(race));
}

}  // namespace chutes
