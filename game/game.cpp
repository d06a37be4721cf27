// A game's states and steps, all taken from `advance`.
#include "chutes/game.h"

#include "game/landing_table.h"
#include "game/rule_checks.h"
#include "game/states.h"

namespace chutes {

Game::Game(Board board, Rules rules, const Control& control)
    : board_(std::move(board)), rules_(std::move(rules)) {
  check_rules(rules_);
  if (const auto misfit = find_misfit(board_, rules_)) throw Error(misfit->error);
  board_ = as_played(std::move(board_), rules_);
  rolls_ = possible_rolls(rules_);
  landing_ = landing_table(board_, rules_);
  states_ = std::make_shared<const States>(course(), rules_, control);
  is_plain_ = states_->keep_to(kPlainRules);
  start_ = states_->number_of(starting_piece(rules_));
  finish_ = states_->finish();
  mark_states_that_can_finish(control);
  explore_from_start(control);
}

Course Game::course() const { return {&board_, landing_.data()}; }

int Game::six() const { return six_of(rules_); }

bool Game::turns_are_rolls() const { return states_->turns_are_rolls(); }

State Game::state_at(Square square, int sixes) const {
  return states_->number_of({square}) + (rules_.sixes == Sixes::kCancel ? sixes : 0);
}

int Game::sixes_in(State state) const { return states_->piece_in(state).sixes; }

Square Game::square_by_rule(State state) const { return states_->piece_in(state).square; }

Advance advance(const Game& game, State state, int roll) {
  return advance(game.course(), game.rules(), game.states().piece_in(state), roll);
}

Step Game::step_by_rule(State state, int roll) const {
  const Advance made = advance(course(), rules_, states_->piece_in(state), roll);
  return {states_->number_after(state, made.piece), made.turns > 0, static_cast<std::int16_t>(made.turns),
          made.moved};
}

}  // namespace chutes
