// A board that was made to order.
#include <fmt/format.h>

#include "report/describe/sections.h"

namespace chutes {

void describe_design(const BoardView& view, Document& document) {
  const auto& design = std::get<Design>(view.result->answer);
  const std::string effort = fmt::format("{}, seed {}", counted(design.steps, "step"), view.request->seed);
  if (design.met) {
    document.emplace_back(
        Paragraph{fmt::format("This board meets every target ({}).", effort), Tone::kFinding});
  } else {
    document.emplace_back(
        Paragraph{fmt::format("This is the nearest board that was found ({}): {}. A larger --budget or "
                              "--tolerance, or other counts of snakes and ladders, may help.",
                              effort, view.result->digest.missed),
                  Tone::kAlarm});
  }
  Table table{{"Figure", "Wanted", "Reached", "Met"}};
  for (const AimOutcome& outcome : design.targets) {
    const std::string within =
        outcome.aim.kind == AimKind::kTarget ? ", within " + percent(view.request->search.tolerance) : "";
    table.rows.push_back({outcome.aim.field, wanted_text(outcome.aim) + within, got_text(outcome),
                          outcome.met ? "yes" : "NO"});
  }
  document.emplace_back(std::move(table));
}

}  // namespace chutes
