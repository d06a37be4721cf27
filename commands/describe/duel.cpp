// A duel: what each seat throws, what that scores, and whether either could do better.
#include <fmt/format.h>

#include <algorithm>

#include "commands/describe/sections.h"
#include "report/setup.h"

namespace chutes {
namespace {

using Labels = std::vector<std::string>;

std::string strategy_text(const Strategy& strategy, const Labels& labels) {
  if (strategy.size() > 1) return fmt::format("picks at random among {} dice", strategy.size());
  const std::vector<double>& weights = strategy.front().weights;
  Labels faces;
  for (std::size_t face = 0; face < weights.size(); ++face) {
    if (weights[face] > 0) faces.push_back(labels[face]);
  }
  if (faces.size() == 1) return fmt::format("keeps a die that always shows {}", faces.front());
  if (std::ranges::min(weights) == std::ranges::max(weights)) return "keeps a fair die";
  if (faces.size() == weights.size()) return "keeps one loaded die";
  return "keeps a die that shows only " + listed(faces, faces.size());
}

std::string duel_finding(const Duel& duel, const Labels& labels) {
  return fmt::format(
      "When both load their dice, seat 1 {} and seat 2 {}. Seat 1 then scores {}, against {} with fair dice.",
      strategy_text(duel.strategies[0], labels), strategy_text(duel.strategies[1], labels),
      percent(duel.value, 6), percent(duel.fair_value, 6));
}

std::string bounds_text(const Duel& duel, const Digest& digest) {
  if (std::isnan(duel.low)) return "Not proven: the proof was skipped.";
  return fmt::format("{}: seat 1 scores at least {} against any allowed die, and seat 2 holds any to {}.",
                     proof_outcome(digest, duel.regions, duel.stop), percent(duel.low, 6),
                     percent(duel.high, 6));
}

Table strategies_table(const Duel& duel, const Labels& labels) {
  Table table{{"Seat", "Picked"}};
  for (const std::string& label : labels) table.headings.push_back("Face " + label);
  for (std::size_t seat = 0; seat < duel.strategies.size(); ++seat) {
    for (const PickedDie& die : duel.strategies[seat]) {
      TableRow& row = table.rows.emplace_back(TableRow{std::to_string(seat + 1), chance_text(die.chance)});
      for (const double weight : die.weights) row.push_back(chance_text(weight));
    }
  }
  return table;
}

Chart strategies_chart(const Duel& duel, const Labels& labels) {
  constexpr std::size_t kMostDiceASeat = 3;
  Chart chart{"Each seat's likeliest dice.", "Face", "Chance", {}, labels};
  for (std::size_t seat = 0; seat < duel.strategies.size(); ++seat) {
    const std::span strategy(duel.strategies[seat]);
    for (const PickedDie& die : strategy.first(std::min(strategy.size(), kMostDiceASeat))) {
      const std::string how_often = strategy.size() > 1 ? ", " + percent(die.chance) : "";
      chart.series.push_back({fmt::format("Seat {}{}", seat + 1, how_often), die.weights});
    }
  }
  return chart;
}

}  // namespace

void describe_duel(const BoardView& view, Document& document) {
  const Duel& duel = view.as<Duel>();
  if (view.digest.status == Status::kUnsolvable && view.request->players.starts.empty()) {
    document.emplace_back(Paragraph{
        "No die can finish this game, so nobody wins and each seat scores a half.", Tone::kFinding});
    return;
  }
  const Labels labels = face_labels(*view.request);
  document.emplace_back(Paragraph{duel_finding(duel, labels), Tone::kFinding});
  document.emplace_back(Paragraph{bounds_text(duel, view.digest)});
  document.emplace_back(
      Paragraph{"A score is the chance of winning, plus half the chance that nobody does.", Tone::kAside});
  describe_allowed_dice(view.request->search, document);
  document.emplace_back(strategies_table(duel, labels));
  if (duel.sampled) {
    document.emplace_back(
        Paragraph{fmt::format("{} Seat 1 scored {}.",
                              sampling_text(*view.request, counted(duel.sampled->games, "game")),
                              share_with_error(duel.sampled->value, duel.sampled->se)),
                  Tone::kAside});
  }
  document.emplace_back(strategies_chart(duel, labels));
}

}  // namespace chutes
