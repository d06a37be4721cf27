// The yardstick for solving: Eigen's LU on I - Q, for the means alone. It reads the file and finds the
// live squares as chutes does. Usage: eigen_means dense|sparse FILE. It prints the certain boards' sum.
#include <Eigen/Dense>
#include <Eigen/SparseLU>

#include <iomanip>
#include <iostream>

#include "chutes/board_file.h"
#include "chutes/game.h"

namespace {

double mean_rolls(const chutes::Game& game, bool dense) {
  std::vector<int> row_of(game.finish());
  int rows = 0;
  for (chutes::State state = 0; state < game.finish(); ++state)
    row_of[state] = game.reachable(state) && !game.stuck(state) ? rows++ : -1;

  std::vector<Eigen::Triplet<double>> entries;
  for (chutes::State state = 0; state < game.finish(); ++state) {
    if (row_of[state] < 0) continue;
    entries.emplace_back(row_of[state], row_of[state], 1);
    for (const chutes::Outcome outcome : game.outcomes()) {
      const chutes::State to = game.step(state, outcome).to;
      if (to != game.finish() && !game.stuck(to)) entries.emplace_back(row_of[state], row_of[to], -1.0 / 6);
    }
  }

  const Eigen::VectorXd ones = Eigen::VectorXd::Ones(rows);
  if (dense) {
    Eigen::MatrixXd matrix = Eigen::MatrixXd::Zero(rows, rows);
    for (const auto& entry : entries) matrix(entry.row(), entry.col()) += entry.value();
    return Eigen::VectorXd(matrix.partialPivLu().solve(ones))[0];
  }
  Eigen::SparseMatrix<double> matrix(rows, rows);
  matrix.setFromTriplets(entries.begin(), entries.end());
  const Eigen::SparseLU<Eigen::SparseMatrix<double>> factors(matrix);
  return Eigen::VectorXd(factors.solve(ones))[0];
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  double sum = 0;
  for (const auto& [index, board] : chutes::read_boards(argv[2]).boards) {
    const chutes::Game game(board);
    if (game.status() == chutes::Status::kUnsolvable) continue;
    const double mean = mean_rolls(game, std::string_view(argv[1]) == "dense");
    if (game.status() == chutes::Status::kCertain) sum += mean;
  }
  std::cout << std::setprecision(12) << sum << '\n';
}
