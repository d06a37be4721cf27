// What a design was to reach, and what it did.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "commands/describe/sections.h"
#include "report/setup.h"

namespace chutes {
namespace {

std::string wanted_text(const Aim& aim) {
  if (aim.kind == AimKind::kMinimize) return "the least";
  if (aim.kind == AimKind::kMaximize) return "the most";
  constexpr std::array<std::string_view, 3> kLeads{"", "at most ", "at least "};
  return std::string(kLeads.at(static_cast<std::size_t>(aim.kind))) + figure(aim.wanted, 15);
}

/// With its error, or with enough digits to show how far it is from what was wanted.
std::string got_text(const AimOutcome& outcome) {
  if (outcome.se > 0)
    return outcome.got == std::round(outcome.got) ? figure(outcome.got) : with_error(outcome.got, outcome.se);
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

bool is_for_several_counts(const Design& design) {
  return design.targets.front().players != design.targets.back().players;
}

/// "race.edge", or "race.edge for 4 players".
std::string name_of(const AimOutcome& outcome, const Design& design) {
  const bool tells_the_players = is_for_several_counts(design) && outcome.aim.field.starts_with("race.");
  return outcome.aim.field +
         (tells_the_players ? " for " + counted(outcome.players.value_or(1), "player") : "");
}

/// Those of one piece are the same for any number of players, and are told once.
std::vector<AimOutcome> outcomes_to_tell(const Design& design) {
  std::vector<AimOutcome> outcomes = design.targets;
  std::erase_if(outcomes, [&](const AimOutcome& outcome) {
    return !outcome.aim.field.starts_with("race.") && outcome.players != design.targets.front().players;
  });
  return outcomes;
}

/// The aim that is furthest off, and what may help.
std::string obstacle_text(const Design& design) {
  if (design.interrupted) return "The search was stopped early.";
  if (design.board.jumps().empty()) return "It has no snakes or ladders to move.";
  // The search puts lengths first, so if one is missed, no other aim is to blame.
  const auto how_far = [](const AimOutcome& outcome) {
    const double apart = std::fmin(std::abs(std::log(outcome.got / outcome.aim.wanted)), 1e9);
    return std::tuple(!outcome.met, outcome.aim.field.ends_with(".mean"), apart);
  };
  const AimOutcome worst = std::ranges::max(design.targets, {}, how_far);
  std::string text;
  if (!worst.met && outcomes_to_tell(design).size() > 1)
    text = "The aim most in the way is " + name_of(worst, design) + ". ";
  if (worst.aim.kind == AimKind::kTarget && name_of(worst, design) != worst.aim.field) {
    return text +
           "That figure changes with the number of players, so give it a range, with --at-least and "
           "--at-most.";
  }
  return text + "A looser aim may help, or other counts of snakes and ladders. So may a larger --budget.";
}

Table aims_table(const Design& design, double tolerance) {
  Table table{{"Figure", "Wanted", "Reached", "Met"}};
  for (const AimOutcome& outcome : outcomes_to_tell(design)) {
    const std::string within = outcome.aim.kind == AimKind::kTarget ? ", within " + percent(tolerance) : "";
    table.rows.push_back({name_of(outcome, design), wanted_text(outcome.aim) + within, got_text(outcome),
                          outcome.met ? "yes" : "NO"});
  }
  return table;
}

}  // namespace

std::string misses_of(const Design& design) {
  std::vector<std::string> misses;
  if (design.exact.status == Status::kCertain) {
    for (const AimOutcome& outcome : outcomes_to_tell(design)) {
      if (outcome.met) continue;
      const std::string got = std::isfinite(outcome.got) ? got_text(outcome) + ", which is " : "";
      misses.push_back(fmt::format("{} should be {} and is {}{}", name_of(outcome, design),
                                   wanted_text(outcome.aim), got, miss_text(outcome)));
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
    document.emplace_back(Paragraph{fmt::format("This is the nearest board that was found ({}): {}. {}",
                                                effort, view.digest.missed, obstacle_text(design)),
                                    Tone::kAlarm});
  }
  document.emplace_back(aims_table(design, view.request->search.tolerance));
  if (std::ranges::any_of(design.targets, [](const AimOutcome& outcome) { return outcome.se > 0; })) {
    document.emplace_back(Paragraph{
        "A race that is too slow to solve is judged by fresh games, which did not steer the search. "
        "A ± gives one standard error.",
        Tone::kAside});
  }
  for (const auto& [starts, edge, se] : design.even_starts) {
    document.emplace_back(Paragraph{
        fmt::format("With {} players, --starts {} would even out the seats, to an edge of {}.", starts.size(),
                    fmt::join(starts, ","), se > 0 ? with_error(edge, se) : figure(edge, 3))});
  }
  if (design.changes) document.emplace_back(Paragraph{changes_text(*design.changes)});
}

}  // namespace chutes
