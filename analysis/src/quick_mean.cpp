// One Sweep straight on the landing table, with rows narrow enough to stay in registers. On a small board,
// listing a Chain and planning its elimination cost several times as much as the arithmetic.
#include <algorithm>
#include <array>
#include <numeric>

#include "chain_values.h"
#include "skyline.h"

namespace chutes {
namespace {

constexpr Square kMostQuickSquares = 1024;
constexpr std::size_t kWidestRow = 32;

/// The start, and every square in play that a jump or a bounce leads down to; rising.
std::vector<Square> kept_squares(const Game& game) {
  std::array<bool, kMostQuickSquares + 1> is_kept{};
  is_kept[game.start()] = true;
  for (Square target = 1; target < game.finish() + game.rolls().back(); ++target) {
    const Square to = game.destination(target);
    is_kept[to < target && to != Game::kStays ? to : game.finish()] = true;
  }
  std::vector<Square> kept;
  kept.reserve(kWidestRow);
  for (Square square = 0; square < game.finish(); ++square) {
    if (is_kept[square] && game.reachable(square)) kept.push_back(square);
  }
  return kept;
}

/// A square's row has the chance that each kept square, or the finish, is the first that the piece
/// reaches from there, and last the mean rolls until it does. Returns the mean rolls from each kept square.
template <std::size_t kWidth>
std::vector<double> means_from(const Game& game, const std::vector<Square>& kept) {
  using Row = std::array<double, kWidth>;
  const std::vector<double> of_roll = roll_chances(game.rules().die.chances(), game.rules().dice);
  const std::size_t columns = kept.size() + 1;
  std::vector<Row> rows(game.finish() + 1);
  for (std::size_t column = 0; column < kept.size(); ++column) rows[kept[column]][column] = 1;
  rows.back()[kept.size()] = 1;

  std::vector<double> means(kept.size() + 2);
  std::vector<double> chances(kept.size() * columns);
  std::size_t kept_left = kept.size();
  for (Square square = game.finish() - 1; kept_left > 0; --square) {
    if (!game.reachable(square)) continue;
    Row sum{};
    double leaves = 0;
    for (auto roll = game.rolls().rbegin(); roll != game.rolls().rend(); ++roll) {
      const Square to = game.destination(square + *roll);
      if (to == Game::kStays || to == square) continue;
      const double chance = of_roll[*roll];
      leaves += chance;
      for (std::size_t column = 0; column < kWidth; ++column) sum[column] += chance * rows[to][column];
    }
    sum.back() += 1;
    if (square == kept[kept_left - 1]) {
      means[--kept_left] = sum.back();
      const Row whole = sum;  // a copy of part of `sum` itself would keep it out of registers
      std::copy_n(whole.begin(), columns, &chances[kept_left * columns]);
    } else {
      const double stay = 1 / leaves;
      for (std::size_t column = 0; column < kWidth; ++column) rows[square][column] = sum[column] * stay;
    }
  }

  std::vector<std::size_t> first(columns);
  std::vector<int> to(chances.size());
  for (std::size_t node = 0; node < kept.size(); ++node) {
    first[node + 1] = first[node] + columns;
    std::iota(&to[first[node]], &to[first[node]] + columns, 0);
  }
  Skyline<double>({first, to}, chances, {}).solve(means);
  return means;
}

}  // namespace

std::optional<double> quick_mean(const Game& game) {
  if (game.status() != Status::kCertain || game.six() != 0 || game.finish() > kMostQuickSquares) {
    return std::nullopt;
  }
  const std::vector<Square> kept = kept_squares(game);
  constexpr std::array kByWidth{means_from<8>, means_from<12>, means_from<16>, means_from<20>,
                                means_from<kWidestRow>};
  if (kept.size() + 2 > kWidestRow) return std::nullopt;
  const std::size_t choice = std::clamp<std::size_t>((kept.size() + 1) / 4, 1, kByWidth.size()) - 1;
  const std::vector<double> means = kByWidth[choice](game, kept);
  if (!std::ranges::all_of(means, [](double mean) { return mean < kLargestInDoubles; })) return std::nullopt;
  return means[std::ranges::find(kept, game.start()) - kept.begin()];
}

}  // namespace chutes
