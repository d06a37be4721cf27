#include "game/choices.h"

#include <algorithm>

#include "chutes/control.h"

namespace chutes {

Rules rules_of_a_roll(Rules rules) {
  for (const std::vector<int>& die : rules.bag) rules.faces.insert(rules.faces.end(), die.begin(), die.end());
  if (!rules.bag.empty()) {
    std::ranges::sort(rules.faces);
    rules.faces.erase(std::ranges::unique(rules.faces).begin(), rules.faces.end());
    rules.die = Die::fair(static_cast<int>(rules.faces.size()));
  }
  if (rules.choose_die) rules.dice = 1;
  rules.bag.clear();
  rules.choose_die = false;
  rules.strategy = Policy::kBest;
  return rules;
}

void check_choices(const Rules& rules) {
  if (rules.choose_ladders && rules.jump_rule != JumpRule::kOnce)
    throw Error("--choose ladders needs --jump-rule once", {"choose", "jump-rule"});
  if (rules.choose_die && rules.dice < 2)
    throw Error("--choose die needs 2 or more --dice", {"choose", "dice"});
  if (rules.bag.empty()) return;
  if (!rules.faces.empty() || !rules.die.is_fair())
    throw Error("the dice of --bag are fair, and have their own faces", {"bag", "faces", "weights"});
  std::size_t faces = 0;
  for (const std::vector<int>& die : rules.bag) {
    if (die.empty()) throw Error("a die of --bag has no face", {"bag"});
    faces += die.size();
  }
  if (faces > kMaxFaces) throw Error("--bag is past the limit of 1,000 faces in all", {"bag"});
}

}  // namespace chutes
