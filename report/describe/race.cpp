// Each seat's chances, and how much the first is favoured.
#include <fmt/format.h>

#include "app/results/wording.h"
#include "base/text.h"
#include "report/describe/sections.h"

namespace chutes {
namespace {

std::string race_finding(const Race& race, const Players& players, bool exact) {
  const std::vector<double>& win = race.win;
  const double even = (1 - race.no_winner - race.unresolved) / players.count;
  if (std::isnan(race.rounds.mean))
    return race.unresolved > 0 ? "Nobody wins within the cap (--max-rolls)." : "Nobody wins this race.";
  const double edge = 100 * (win.front() - win.back());
  std::string text = fmt::format(
      "The first seat wins {} of {}races and the last {}, where an even share is {}. So the first seat is {} "
      "by {} percentage points{}.",
      percent(win.front(), 4), exact ? "" : "these ", percent(win.back(), 4), percent(even, 4),
      edge >= 0 ? "favoured" : "behind", figure(std::abs(edge), 3), edge >= 0 ? " over the last" : "");
  if (players.opponents) {
    text += fmt::format(" The dice differ: seat {}, with its own, wins {}.", players.seat,
                        percent(win[players.seat - 1], 4));
  }
  return text;
}

std::string length_text(const Race& race) {
  std::string text;
  if (!std::isnan(race.rounds.mean)) {
    text = fmt::format("A race is won after {} rounds on average (sd {}), which is {} turns in all.",
                       figure(race.rounds.mean), figure(race.rounds.sd, 4), figure(race.turns.mean));
  }
  if (const double none = race.no_winner; none > 0) {
    text += fmt::format(" In {} of races every piece gets stuck.", percent(none));
  }
  if (const double open = race.unresolved; open > 1e-10) {
    text += fmt::format(" {} are undecided at the cap.", percent(open));
  }
  return std::string(trim(text));
}

}  // namespace

void describe_race(const BoardView& view, Document& document) {
  constexpr int kMostPlaces = 4;
  constexpr int kMostSeatsListed = 12;
  const Players& players = view.request->players;
  const Race exact = view.exact != nullptr ? view.exact->race.value_or(Race{}) : Race{};
  const Race sampled = view.sampled != nullptr ? view.sampled->race.value_or(Race{}) : Race{};
  const Race& race = view.exact != nullptr ? exact : sampled;
  const bool both = view.exact != nullptr && view.sampled != nullptr;
  document.emplace_back(Heading{fmt::format("The race of {} players", players.count)});
  document.emplace_back(Paragraph{race_finding(race, players, view.exact != nullptr), Tone::kFinding});

  Table table{{"Seat", "Wins"}};
  if (view.sampled != nullptr) table.headings.insert(table.headings.end(), {"Sampled", "Its error (se)"});
  if (view.exact == nullptr) table.headings.erase(table.headings.begin() + 2);
  const int places = players.count <= kMostPlaces ? players.count : 2;
  for (int place = 2; place <= places; ++place) table.headings.push_back(fmt::format("Place {}", place));
  for (int seat = 0; seat < players.count; ++seat) {
    const bool between_ends = std::min(seat, players.count - 1 - seat) >= kMostSeatsListed / 2;
    if (between_ends && seat != players.seat - 1) {
      if (table.rows.back()[0] != "...") table.rows.push_back({"..."});
      continue;
    }
    TableRow row{std::to_string(seat + 1), figure(race.win[seat])};
    if (both) row.push_back(figure(sampled.win[seat]));
    if (view.sampled != nullptr) row.push_back(figure(view.sampled->win_se[seat], 2));
    for (int place = 1; place < places; ++place) row.push_back(figure(race.places[seat][place]));
    table.rows.push_back(std::move(row));
  }
  document.emplace_back(std::move(table));
  document.emplace_back(Paragraph{length_text(race)});

  Chart chart{.caption = "Each seat's chance of winning. The dashed line is one in " +
                         std::to_string(players.count) + ".",
              .x_label = "Seat",
              .y_label = "Chance of winning",
              .guides = {1.0 / players.count}};
  if (view.exact != nullptr) chart.series.push_back({"Exact", exact.win});
  if (view.sampled != nullptr) chart.series.push_back({"Sampled", sampled.win});
  document.emplace_back(std::move(chart));
}

}  // namespace chutes
