// What a design was to reach, and what it did.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "commands/describe/sections.h"

namespace chutes {
namespace {

std::string wanted_text(const Aim& aim) {
  if (aim.kind == AimKind::kMinimize) return "the least";
  if (aim.kind == AimKind::kMaximize) return "the most";
  constexpr std::array<std::string_view, 3> kLeads{"", "at most ", "at least "};
  return std::string(kLeads.at(static_cast<std::size_t>(aim.kind))) + figure(aim.wanted, 15);
}

/// With enough digits to show how far it is from what was wanted.
std::string got_text(const AimOutcome& outcome) {
  const double share = std::abs((outcome.got / outcome.aim.wanted) - 1);
  return figure(outcome.got,
                share > 0 && share < 1e-4 ? std::min(15, 2 - static_cast<int>(std::log10(share)) + 1) : 6);
}

std::string miss_text(const AimOutcome& outcome) {
  const double apart = outcome.got - outcome.aim.wanted;
  if (!std::isfinite(apart)) return "undefined";
  const std::string share =
      outcome.aim.wanted > 0 ? fmt::format(" ({})", percent(std::abs(apart) / outcome.aim.wanted)) : "";
  return fmt::format("{} too {}{}", figure(std::abs(apart), 3), apart > 0 ? "high" : "low", share);
}

}  // namespace

std::string misses_of(const Design& design) {
  std::vector<std::string> misses;
  if (design.exact.status == Status::kCertain) {
    for (const AimOutcome& outcome : design.targets) {
      if (outcome.met) continue;
      const std::string got = std::isfinite(outcome.got) ? got_text(outcome) + ", which is " : "";
      misses.push_back(fmt::format("{} should be {} and is {}{}", outcome.aim.field, wanted_text(outcome.aim),
                                   got, miss_text(outcome)));
    }
  }
  if (misses.empty() && !design.met) return "a piece is not certain to finish";
  return fmt::format("{}", fmt::join(misses, "; "));
}

void describe_aims(const BoardView& view, Document& document) {
  const auto& design = view.as<Design>();
  const std::string effort = fmt::format("{}, seed {}", counted(design.steps, "step"), view.request->seed);
  if (design.met) {
    document.emplace_back(
        Paragraph{fmt::format("This board meets every target ({}).", effort), Tone::kFinding});
  } else {
    document.emplace_back(
        Paragraph{fmt::format("This is the nearest board that was found ({}): {}. A larger --budget or "
                              "--tolerance, or other counts of snakes and ladders, may help.",
                              effort, view.digest.missed),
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
