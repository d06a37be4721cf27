// A game with choices: how much skill matters, and where.
#include <fmt/format.h>

#include "commands/describe/sections.h"

namespace chutes {
namespace {

std::string skill_finding(const Skill& skill) {
  const auto or_risk = [](double turns) {
    return std::isnan(turns) ? "can get stuck" : "takes " + figure(turns);
  };
  if (std::isnan(skill.best))
    return "Even best play is not certain to finish, so no strategy has a finite mean.";
  return fmt::format("Best play takes {} on average. Greedy play {}, and random play {}.",
                     amount(skill.best, "turn"), or_risk(skill.greedy), or_risk(skill.random));
}

std::string races_finding(const Skill& skill) {
  return fmt::format(
      "Between two players who take turns to begin, best play wins {} of games against greedy play and {} "
      "against "
      "random play. Greedy play wins {} against random play.",
      percent(skill.best_beats_greedy), percent(skill.best_beats_random), percent(skill.greedy_beats_random));
}

}  // namespace

void describe_skill(const BoardView& view, Document& document) {
  constexpr std::size_t kMostTips = 5;
  if (view.exact == nullptr || !view.exact->skill) return;
  const Skill& skill = *view.exact->skill;
  document.emplace_back(Paragraph{skill_finding(skill), Tone::kFinding});
  if (view.request->players.count > 1) document.emplace_back(Paragraph{races_finding(skill)});
  document.emplace_back(
      Paragraph{"Best play is the best for a piece alone. It does not watch its rivals.", Tone::kAside});
  const std::vector<Tip>& tips = view.illustration.tips;
  if (tips.empty()) return;
  document.emplace_back(Paragraph{fmt::format(
      "Best play is not the obvious move in {}.{} --table choices lists every decision.",
      counted(tips.size(), "decision"), tips.size() > kMostTips ? " These matter most, and" : "")});
  for (const Tip& tip : std::span(tips).first(std::min(tips.size(), kMostTips)))
    document.emplace_back(Paragraph{tip.text});
}

}  // namespace chutes
