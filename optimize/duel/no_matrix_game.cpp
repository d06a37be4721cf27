// For the page, which has no duel, and is handed on without GLPK and the terms of its licence.
#include "chutes/control.h"
#include "optimize/duel/matrix_game.h"

namespace chutes {

std::array<std::vector<double>, 2> solve_matrix_game(const std::vector<std::vector<double>>& /*scores*/) {
  throw Error("a duel needs GLPK, which this build leaves out");
}

}  // namespace chutes
