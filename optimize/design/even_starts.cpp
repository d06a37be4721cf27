// One seat is moved at a time. The pieces race apart, and each seat's chance is shifted by what captures do
// to it from the usual starts.
#include "optimize/design/even_starts.h"

#include <cmath>
#include <numeric>

#include "chutes/strategy.h"
#include "game/advance.h"
#include "optimize/design/table_judge.h"

namespace chutes {
namespace {

constexpr Square kFurthestHeadStart = 16;
constexpr int kMostPasses = 4;

/// The ordinary squares at and a little after the usual start.
std::vector<Square> squares_to_start_on(const Game& game) {
  const Board& board = game.board();
  const Square usual = game.rules().start;
  const Square end = std::min(usual + kFurthestHeadStart, (usual + goal_of(board, game.rules())) / 2);
  std::vector<Square> squares{usual};
  for (Square square = usual + 1; square <= end; ++square) {
    if (board.jump_from(square) == nullptr && board.special_on(square) == nullptr) squares.push_back(square);
  }
  return squares;
}

}  // namespace

Game game_from(const std::vector<Square>& starts, const Game& game, const Players& players,
               const Control& control) {
  Rules rules = game.rules();
  rules.start = starts[players.seat - 1];
  return with_strategy(game.board(), rules, control);
}

std::vector<Square> even_starts(const Game& game, const Players& players, const std::vector<double>& win,
                                const Control& control) {
  SolveOptions apart{.sd = false, .players = without_captures(players)};
  const Solution usual = solve(game, apart, control);
  const double tries = kMostPasses * kFurthestHeadStart * players.count;
  const double work_a_try = players.count * (work_of_means(game) + work_of_lengths(game, usual, apart));
  if (!usual.race || tries * work_a_try > 10 * kWorkASecond) return {};

  const auto unevenness = [&, &usual_win = usual.race->win](const std::vector<Square>& starts) -> double {
    apart.players.starts = starts;
    const Race race = solve(game_from(starts, game, players, control), apart, control).race.value_or(Race());
    // Nobody may begin where a piece can get stuck.
    if (std::ranges::any_of(race.places, [](const auto& places) {
          return std::reduce(places.begin(), places.end()) < 1 - 1e-9;
        }))
      return INFINITY;
    double sum = 0;
    for (int seat = 0; seat < players.count; ++seat)
      sum += std::pow(race.win[seat] + win[seat] - usual_win[seat] - (1.0 / players.count), 2);
    return sum;
  };
  std::vector<Square> best =
      players.starts.empty() ? std::vector(players.count, game.rules().start) : players.starts;
  double least = unevenness(best);
  const std::vector<Square> squares = squares_to_start_on(game);
  for (int pass = 0; pass < kMostPasses; ++pass) {
    const std::vector<Square> before = best;
    for (int seat = players.count - 1; seat >= 0; --seat) {
      for (const Square square : squares) {
        std::vector<Square> tried = best;
        tried[seat] = square;
        const double found = unevenness(tried);
        if (found >= least) continue;
        least = found;
        best = std::move(tried);
      }
    }
    if (best == before) break;
  }
  return best;
}

}  // namespace chutes
