#include "chutes/strategy.h"

#include "analysis/strategy/played_states.h"
#include "game/board_states.h"
#include "game/choices.h"
#include "game/table_states.h"

namespace chutes {

Game with_strategy(Board board, Rules rules, const Control& control) {
  if (!has_choices(rules)) return Game(std::move(board), std::move(rules), control);
  check_rules(rules);
  auto open = std::make_shared<const BoardStates>(std::move(board), rules_of_a_roll(rules), control);
  return game_of(played_by(std::move(open), std::move(rules), control), control);
}

Game with_strategy(StepTable table, Rules rules, const Control& control) {
  check_rules(rules);
  auto open = states_in(std::make_shared<const StepTable>(std::move(table)), rules_of_a_roll(rules), control);
  return game_of(played_by(std::move(open), std::move(rules), control), control);
}

}  // namespace chutes
