#include "game/rules_in_use.h"

namespace chutes {

/// Builds the rules again from what has a name. Whatever that leaves out makes the two differ.
RuleSet rules_in_use(const Rules& rules) {
  Rules named{.start = rules.start, .dice = rules.dice, .die = rules.die, .six_on = rules.six_on};
  RuleSet used;
  const auto name = [&](Rule rule, auto Rules::* field, auto choice) {
    if (rules.*field != choice) return;
    named.*field = choice;
    used = used.with({rule});
  };
  name(Rule::kBounce, &Rules::overshoot, Overshoot::kBounce);
  name(Rule::kOvershootWins, &Rules::overshoot, Overshoot::kWin);
  name(Rule::kChainedJumps, &Rules::jump_rule, JumpRule::kChain);
  name(Rule::kLastChuteIgnored, &Rules::last_chute, LastChute::kIgnore);
  name(Rule::kSixesAgain, &Rules::sixes, Sixes::kAgain);
  name(Rule::kSixesCancel, &Rules::sixes, Sixes::kCancel);
  return named == rules ? used : used.with({Rule::kUnnamed});
}

}  // namespace chutes
