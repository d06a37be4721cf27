#include "game/rules_in_use.h"

#include "game/advance.h"

namespace chutes {

/// Builds the rules again from what has a name. Whatever that leaves out makes the two differ.
RuleSet rules_in_use(const Board& board, const Rules& rules) {
  Rules named{.start = rules.start,
              .dice = rules.dice,
              .die = rules.die,
              .six_on = rules.six_on,
              .goal = rules.goal,
              .miss = rules.miss,
              .again = rules.again};
  RuleSet used;
  if (goal_of(board, rules) != board.squares()) used = used.with({Rule::kShortGoal});
  if (!board.specials().empty() || !rules.miss.empty() || !rules.again.empty())
    used = used.with({Rule::kSpecialSquares});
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
  name(Rule::kSixesForfeit, &Rules::sixes, Sixes::kForfeit);
  return named == rules ? used : used.with({Rule::kUnnamed});
}

}  // namespace chutes
