// Games in which the player decides. With its strategy fixed, a piece plays an ordinary Game.
#pragma once

#include "chutes/solve.h"

namespace chutes {

/// The game of a piece that makes the choices of the rules, or of the table, by Rules::strategy. With no
/// choices it is Game(board, rules). Best play is the best for a piece alone: it does not watch its rivals.
Game with_strategy(Board board, Rules rules, const Control& control = {});
Game with_strategy(StepTable table, Rules rules, const Control& control = {});

/// These two are for a game with choices, whatever its own strategy. `options` gives the race, if there is
/// one.
Skill skill_of(const Game& game, const SolveOptions& options = {}, const Control& control = {});
/// Every decision that any play can meet, by rising state.
std::vector<Decision> decisions_of(const Game& game, const Control& control = {});

}  // namespace chutes
