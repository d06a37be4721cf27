#include "optimize/duel/matrix_game.h"

#include <glpk.h>

#include <cmath>
#include <memory>
#include <numeric>

#include "chutes/control.h"

namespace chutes {
namespace {

/// GLPK keeps memory for each thread. This frees it afterwards, unless the caller was using GLPK already.
class GlpkOnThisThread {
 public:
  GlpkOnThisThread() : is_ours_(glp_init_env() == 0) {}
  GlpkOnThisThread(const GlpkOnThisThread&) = delete;
  GlpkOnThisThread& operator=(const GlpkOnThisThread&) = delete;
  ~GlpkOnThisThread() {
    if (is_ours_) glp_free_env();
  }

 private:
  bool is_ours_;
};

/// Maximises v, where each column holds the mixture of rows to at least v. GLPK counts from 1, and its
/// columns are the variables: the game's rows, and then v.
void state_programme(const std::vector<std::vector<double>>& scores, glp_prob* programme) {
  const int rows = static_cast<int>(scores.size());
  const int columns = static_cast<int>(scores.front().size());
  glp_set_obj_dir(programme, GLP_MAX);
  glp_add_cols(programme, rows + 1);
  glp_add_rows(programme, columns + 1);
  for (int row = 1; row <= rows; ++row) glp_set_col_bnds(programme, row, GLP_LO, 0, 0);
  glp_set_col_bnds(programme, rows + 1, GLP_FR, 0, 0);
  glp_set_obj_coef(programme, rows + 1, 1);
  std::vector<int> variables(rows + 2);
  std::iota(variables.begin(), variables.end(), 0);
  std::vector<double> factors(rows + 2, 1);
  glp_set_mat_row(programme, columns + 1, rows, variables.data(), factors.data());
  glp_set_row_bnds(programme, columns + 1, GLP_FX, 1, 1);
  factors.back() = -1;
  for (int column = 1; column <= columns; ++column) {
    for (int row = 1; row <= rows; ++row) factors[row] = scores[row - 1][column - 1];
    glp_set_mat_row(programme, column, rows + 1, variables.data(), factors.data());
    glp_set_row_bnds(programme, column, GLP_LO, 0, 0);
  }
}

std::vector<double> as_chances(std::vector<double> shares) {
  constexpr double kNoise = 1e-9;
  for (double& share : shares) share = share > kNoise ? share : 0;
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share /= total;
  return shares;
}

}  // namespace

std::array<std::vector<double>, 2> solve_matrix_game(const std::vector<std::vector<double>>& scores) {
  const GlpkOnThisThread glpk;
  const std::unique_ptr<glp_prob, decltype(&glp_delete_prob)> owner(glp_create_prob(), glp_delete_prob);
  glp_prob* const programme = owner.get();
  state_programme(scores, programme);
  glp_smcp settings;
  glp_init_smcp(&settings);
  settings.msg_lev = GLP_MSG_OFF;
  settings.it_lim = 10'000;
  // Dice that are nearly alike make rows that floating point cannot part, so fractions finish the job.
  if (glp_simplex(programme, &settings) != 0 || glp_exact(programme, &settings) != 0) {
    glp_std_basis(programme);
    glp_exact(programme, &settings);
  }
  if (glp_get_status(programme) != GLP_OPT) throw Error("GLPK could not solve the duel's matrix game");
  std::vector<double> rows(scores.size());
  std::vector<double> columns(scores.front().size());
  for (int row = 0; row < std::ssize(rows); ++row) rows[row] = glp_get_col_prim(programme, row + 1);
  for (int column = 0; column < std::ssize(columns); ++column)
    columns[column] = -glp_get_row_dual(programme, column + 1);
  return {as_chances(std::move(rows)), as_chances(std::move(columns))};
}

}  // namespace chutes
