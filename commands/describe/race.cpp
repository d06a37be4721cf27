// A race: how long it lasts, each seat's chances, and why they differ.
#include <fmt/format.h>

#include "app/options/keywords.h"
#include "commands/describe/figure_table.h"
#include "commands/describe/sections.h"
#include "fields/sampling_error.h"

namespace chutes {
namespace {

/// Either side may be null.
struct RaceView {
  const Request* request;
  const Race* exact;
  const Race* sampled;
  const Sample* sample;

  [[nodiscard]] const Race& best() const { return exact != nullptr ? *exact : *sampled; }
  /// Of a share of `best()`.
  [[nodiscard]] double error_of(double share) const {
    return exact != nullptr ? kUndefined : error_of_a_share(share, sample->games);
  }
  [[nodiscard]] std::string share_text(double share, int digits = 4) const {
    return error_of(share) > 0 ? share_with_error(share, error_of(share)) : percent(share, digits);
  }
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
  std::string rounds = amount(race.rounds.mean, "round");
  std::string turns = amount(race.turns.mean, "turn");
  if (view.exact == nullptr && view.sample->rounds && view.sample->rounds->se > 0) {
    rounds = with_error(race.rounds.mean, view.sample->rounds->se) + " rounds";
    turns = with_error(race.turns.mean, standard_error(*view.sample, "race.turns.mean")) + " turns";
  }
  std::string text = fmt::format("A game of {} players is won after {} on average, which is {} in all.",
                                 view.request->players.count, rounds, turns);
  if (race.no_winner > 0)
    text += fmt::format(" In {} of races every piece gets stuck.", view.share_text(race.no_winner, 3));
  if (race.endless > 0)
    text += fmt::format(" In {} the pieces capture one another for ever.", view.share_text(race.endless, 3));
  if (const double open = race.unresolved - race.endless; open > 1e-10)
    text += fmt::format(" {} are undecided at the cap.", view.share_text(open, 3));
  return text;
}

/// In percentage points.
std::string points_text(double difference, double se) {
  return se > 0 ? with_error(100 * difference, 100 * se) : figure(100 * difference, 3);
}

/// A sample's lead is stated only if it stands out from the noise.
std::string lead_text(const RaceView& view) {
  const std::vector<double>& win = view.best().win;
  const double lead = win.front() - win.back();
  const double variance = win.front() + win.back() - (lead * lead);
  const double se =
      view.exact != nullptr ? kUndefined : std::sqrt(variance / static_cast<double>(view.sample->games));
  if (is_noise(std::abs(lead), se, 2)) return "So few games cannot tell these two seats apart.";
  if (std::abs(lead) < kLeastDifference) return "So the order of play makes no difference to them.";
  const std::string size = points_text(std::abs(lead), se);
  return lead >= 0 ? fmt::format("So the first seat is favoured by {} percentage points over the last.", size)
                   : fmt::format("So the first seat is behind by {} percentage points.", size);
}

std::string edge_finding(const RaceView& view) {
  const double edge = view.best().edge();
  const double se = view.exact != nullptr ? kUndefined : view.sample->edge_se;
  if (is_noise(edge, se, view.request->players.count)) return "So few games cannot tell the seats apart.";
  if (edge < kLeastDifference) return "So no seat has an edge.";
  return fmt::format("So the edge is {} percentage points.", points_text(edge, se));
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
        players.seat, view.share_text(win[players.seat - 1]), races, even);
  }
  if (const Policy own = view.request->rules.strategy; players.opponent_strategy.value_or(own) != own) {
    return fmt::format(
        "Seat {}, with {} play, wins {} of {}, where an even share is {}. The strategies differ, so this is "
        "not the worth of the seat.",
        players.seat, keyword(own), view.share_text(win[players.seat - 1]), races, even);
  }
  if (!players.starts.empty() && std::ranges::min(players.starts) < std::ranges::max(players.starts)) {
    const auto [least, most] = std::ranges::minmax_element(win);
    return fmt::format(
        "From these starts, seat {} wins {} of {} and seat {} wins {}, where an even share is {}. {}",
        most - win.begin() + 1, view.share_text(*most), races, least - win.begin() + 1,
        view.share_text(*least), even, edge_finding(view));
  }
  return fmt::format("The first seat wins {} of {} and the last {}, where an even share is {}. {}",
                     view.share_text(win.front()), races, view.share_text(win.back()), even, lead_text(view));
}

Table race_figures(const BoardView& view) {
  FigureTable figures(view);
  figures.add_mean("race.rounds", "mean");
  for (const char* path : {"race.rounds.sd", "race.captures", "race.lead_changes"}) figures.add(path);
  const SampledLength rounds =
      view.sampled != nullptr ? view.sampled->rounds.value_or(SampledLength()) : SampledLength();
  figures.add_distribution("race.rounds", rounds.histogram);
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
  const auto cell = [&](double share) { return with_error(share, view.error_of(share)); };
  const int places = players.count <= kMostPlaces ? players.count : 2;
  for (int place = 2; place <= places; ++place) table.headings.push_back(fmt::format("Place {}", place));
  for (int seat = 0; seat < players.count; ++seat) {
    const bool between_ends = std::min(seat, players.count - 1 - seat) >= kMostSeatsListed / 2;
    if (between_ends && seat != players.seat - 1) {
      if (table.rows.back()[0] != "...") table.rows.push_back({"..."});
      continue;
    }
    TableRow row{std::to_string(seat + 1), cell(race.win[seat])};
    if (both) row.push_back(with_error(view.sampled->win[seat], view.sample->win_se[seat]));
    for (int place = 1; place < places; ++place) row.push_back(cell(race.places[seat][place]));
    table.rows.push_back(std::move(row));
  }
  return table;
}

std::string fraction_text(int seat, const std::string& fraction) {
  constexpr std::size_t kMostShown = 1000;
  if (fraction.size() <= kMostShown) return fmt::format("Seat {} wins exactly {}", seat, fraction);
  return fmt::format("Seat {}'s exact chance has a denominator of {}; --format json gives it.", seat,
                     counted(fraction.size() - fraction.find('/') - 1, "digit"));
}

Chart seats_chart(const RaceView& view) {
  const int players = view.request->players.count;
  Chart chart{
      .caption = "Each seat's chance of winning. The dashed line is one in " + std::to_string(players) + ".",
      .x_label = "Seat",
      .y_label = "Chance of winning",
      .guides = {1.0 / players}};
  if (view.exact != nullptr) chart.series.push_back({"Exact", view.exact->win});
  if (view.sampled != nullptr)
    chart.series.push_back({.name = "Sampled", .y = view.sampled->win, .se = view.sample->win_se});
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
  for (int seat = 1; const std::string& fraction : race.best().win_fraction)
    document.emplace_back(Paragraph{fraction_text(seat++, fraction)});
  if (view.sampled != nullptr)
    document.emplace_back(Paragraph{sampling_text(*view.request, counted(games, "game")), Tone::kAside});
  describe_lengths(view.illustration.rounds, {"Rounds", "How long a game lasts"}, games, document);
  if (has_winners) document.emplace_back(seats_chart(race));
}

}  // namespace chutes
