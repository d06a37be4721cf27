// Solves, simulates and optimises the classic board.
#include <chutes/chutes.h>

#include <iostream>

int main() {
  const chutes::Game game(chutes::classic_board());

  const chutes::Solution exact = chutes::solve(game);
  std::cout << "exact mean: " << exact.rolls.mean << '\n';

  const chutes::Sample sample = chutes::simulate(game, {.games = 1'000'000, .seed = 7});
  std::cout << "sampled mean: " << sample.rolls.mean << " +- " << sample.rolls.se << '\n';

  const chutes::Optimum optimum = chutes::optimize(game);
  if (optimum.best) {
    std::cout << "best die:";
    for (const double weight : optimum.best->weights) std::cout << ' ' << weight;
    std::cout << ", which wins " << optimum.best->value << (optimum.proven ? " (proven)\n" : "\n");
  }
}
