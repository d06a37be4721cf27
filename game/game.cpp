#include "chutes/game.h"

#include "game/board_states.h"
#include "game/choices.h"

namespace chutes {

Game::Game(std::shared_ptr<const States> states, const Control& control)
    : states_(std::move(states)),
      landings_(states_->landings.data()),
      start_(states_->start),
      finish_(states_->finish),
      outcomes_(states_->dice.possible_outcomes()) {
  mark_states_that_can_finish(control);
  explore_from_start(control);
}

Game game_of(std::shared_ptr<const States> states, const Control& control) {
  return {std::move(states), control};
}

std::shared_ptr<const States> without_choices(std::shared_ptr<const OpenStates> open) {
  if (open->leaves_options || has_choices(open->rules))
    throw Error("a game with choices comes from with_strategy");
  return open;
}

Game Game::with_rules(Rules rules, const Control& control) const {
  std::shared_ptr<const States> states = states_->under(std::move(rules), control);
  const auto open = std::dynamic_pointer_cast<const OpenStates>(states);
  return {open ? without_choices(open) : std::move(states), control};
}

const Board& Game::board() const { return board_of(*states_).board(); }

const Rules& Game::rules() const { return states_->rules; }

std::vector<double> Game::chances() const { return states_->dice.outcome_chances(); }

bool Game::turns_are_rolls() const { return states_->turns_are_rolls; }

std::string Game::label_of(State state) const { return states_->label_of(state); }

State Game::state_at(Square square) const { return states_->state_at(square); }

Square Game::square_in_general(State state) const { return states_->square_of(state); }

Step Game::step_in_general(State state, Outcome outcome) const { return states_->step(state, outcome); }

}  // namespace chutes
