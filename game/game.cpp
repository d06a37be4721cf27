#include "chutes/game.h"

#include "game/board_states.h"

namespace chutes {

Game::Game(std::shared_ptr<const States> states, const Control& control)
    : states_(std::move(states)),
      landings_(states_->landings.data()),
      start_(states_->start),
      finish_(states_->finish),
      outcomes_(possible_outcomes(states_->rules)) {
  mark_states_that_can_finish(control);
  explore_from_start(control);
}

Game Game::with_rules(Rules rules, const Control& control) const {
  return {states_->under(std::move(rules), control), control};
}

const Board& Game::board() const { return states_->on_board().board(); }

const Rules& Game::rules() const { return states_->rules; }

std::vector<double> Game::chances() const { return outcome_chances(rules().die.chances(), rules().dice); }

bool Game::turns_are_rolls() const { return states_->turns_are_rolls; }

State Game::state_at(Square square) const { return states_->state_at(square); }

Square Game::square_in_general(State state) const { return states_->square_of(state); }

Step Game::step_in_general(State state, Outcome outcome) const { return states_->step(state, outcome); }

}  // namespace chutes
