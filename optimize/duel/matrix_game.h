// A zero-sum game of two players with a few choices each, solved as a linear programme by GLPK.
#pragma once

#include <array>
#include <vector>

namespace chutes {

/// `scores[row][column]` goes to the player who picks the row. Returns how often each picks each of its
/// choices at an equilibrium: the rows, then the columns.
std::array<std::vector<double>, 2> solve_matrix_game(const std::vector<std::vector<double>>& scores);

}  // namespace chutes
