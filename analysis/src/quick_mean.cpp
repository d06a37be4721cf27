// The solver's elimination straight on the landing table, with rows narrow enough to stay in registers. On
// a small board, listing a Chain and planning its sweep cost several times as much as the arithmetic.
#include <algorithm>
#include <array>
#include <numeric>

#include "chain_values.h"

namespace chutes {
namespace {

constexpr Square kMostQuickSquares = 1024;
constexpr std::size_t kWidestRow = 32;

/// Every square in play that a jump or a bounce leads down to; rising.
std::vector<Square> kept_squares(const Game& game) {
  std::array<bool, kMostQuickSquares + 1> is_kept{};
  for (Square target = 1; target < game.finish() + game.rolls().back(); ++target) {
    const auto to = static_cast<unsigned>(game.destination(target));  // Game::kStays becomes huge
    is_kept[std::min<unsigned>(to, game.finish())] |= to < static_cast<unsigned>(target);
  }
  std::vector<Square> kept(game.finish() + 1);
  std::size_t count = 0;
  for (Square square = 0; square < game.finish(); ++square) {
    kept[count] = square;
    count += static_cast<std::size_t>(is_kept[square]) & static_cast<std::size_t>(game.reachable(square));
  }
  kept.resize(count);
  return kept;
}

/// The chance that the finish, and then each kept square, is the first that the piece reaches; and last,
/// the mean rolls until it does.
template <std::size_t kWidth>
struct Row : std::array<double, kWidth> {
  void add(double scale, const Row& other) {
    for (std::size_t column = 0; column < kWidth; ++column) (*this)[column] += scale * other[column];
  }
};

/// The start's row, and then each kept square's.
template <std::size_t kWidth>
std::array<Row<kWidth>, kWidth> sweep(const Game& game, const std::vector<Square>& kept) {
  const std::vector<double> of_roll = roll_chances(game.rules().die.chances(), game.rules().dice);
  std::vector<Row<kWidth>> rows(game.finish() + 1);
  rows.back()[0] = 1;
  for (std::size_t column = 1; const Square square : kept) rows[square][column++] = 1;

  std::array<Row<kWidth>, kWidth> reduced{};
  std::size_t kept_left = kept.size();
  for (Square square = game.finish() - 1; square >= 0; --square) {
    if (!game.reachable(square)) continue;
    Row<kWidth> sum{};
    sum.back() = 1;
    double leaves = 0;
    for (auto roll = game.rolls().rbegin(); roll != game.rolls().rend(); ++roll) {
      const Square to = game.destination(square + *roll);
      if (to == Game::kStays || to == square) continue;
      leaves += of_roll[*roll];
      sum.add(of_roll[*roll], rows[to]);
    }
    const bool is_kept = kept_left > 0 && square == kept[kept_left - 1];
    (is_kept ? reduced[kept_left--] : rows[square]).add(1 / leaves, sum);
  }
  reduced[0] = rows[game.start()];
  return reduced;
}

template <std::size_t kWidth>
std::optional<double> mean_in_rows(const Game& game, const std::vector<Square>& kept) {
  auto rows = sweep<kWidth>(game, kept);
  for (std::size_t node = kept.size(); node > 0; --node) {
    const Row<kWidth> row = rows[node];
    const double stay = 1 / std::accumulate(row.begin(), row.begin() + node, 0.0);
    const bool within_doubles = row.back() * stay < kLargestInDoubles;
    if (!within_doubles) return std::nullopt;
    for (std::size_t lower = 0; lower < node; ++lower) rows[lower].add(rows[lower][node] * stay, row);
  }
  return rows[0].back() < kLargestInDoubles ? std::optional(rows[0].back()) : std::nullopt;
}

}  // namespace

std::optional<double> quick_mean(const Game& game) {
  if (game.status() != Status::kCertain || game.six() != 0 || game.finish() > kMostQuickSquares) {
    return std::nullopt;
  }
  const std::vector<Square> kept = kept_squares(game);
  if (kept.size() + 2 > kWidestRow) return std::nullopt;
  constexpr std::array kByWidth{mean_in_rows<4>,  mean_in_rows<8>,  mean_in_rows<12>,
                                mean_in_rows<16>, mean_in_rows<20>, mean_in_rows<kWidestRow>};
  return kByWidth[std::min((kept.size() + 1) / 4, kByWidth.size() - 1)](game, kept);
}

}  // namespace chutes
