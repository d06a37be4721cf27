// The solver's elimination straight on the landing table, with rows narrow enough to stay in registers. On
// a small board, listing a Chain and planning its sweep cost several times as much as the arithmetic.
#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

#include "analysis/exact/chain_values.h"
#include "game/board_states.h"
#include "game/landing_table.h"

namespace chutes {
namespace {

constexpr Square kMostQuickSquares = 1024;
constexpr std::size_t kWidestRow = 32;

/// The squares that the sweep keeps: each one in play that a jump or a bounce leads down to; rising. Both
/// loops store whatever they find, since a branch in either could not be predicted.
std::vector<Square> kept_squares(const Game& game) {
  const auto finish = static_cast<unsigned>(game.finish());
  std::array<bool, kMostQuickSquares + 1> is_led_down_to{};
  const BoardStates& board = on_board(game);
  for (unsigned target = 1, end = finish + board.dice.roll(game.outcomes().back()); target < end; ++target) {
    // kStays becomes huge, and so goes to the finish's entry, which is not read.
    const auto to = static_cast<unsigned>(board.destination(static_cast<Square>(target)));
    is_led_down_to[std::min(to, finish)] |= to < target;
  }
  std::vector<Square> kept(finish + 1);
  std::size_t count = 0;
  for (Square square = 0; square < game.finish(); ++square) {
    kept[count] = square;
    count +=
        static_cast<std::size_t>(is_led_down_to[square]) & static_cast<std::size_t>(game.reachable(square));
  }
  kept.resize(count);
  return kept;
}

/// What lies ahead of a piece, up to the first *stop* that it reaches. Stop 0 is the finish, and the kept
/// squares follow.
template <std::size_t kWidth>
class Prospects {
 public:
  double& chance_of(std::size_t stop) { return figures_[stop]; }
  double& rolls() { return figures_.back(); }
  [[nodiscard]] double chance_below(std::size_t stop) const {
    return std::accumulate(figures_.begin(), figures_.begin() + stop, 0.0);
  }

  void add(double scale, const Prospects& other) {
    for (std::size_t at = 0; at < kWidth; ++at) figures_[at] += scale * other.figures_[at];
  }

 private:
  std::array<double, kWidth> figures_{};
};

/// Of a piece that leaves `square`, from those of the squares that it can reach.
template <std::size_t kWidth>
void add_leaving(const Game& game, const std::vector<double>& chances, Square square,
                 const std::vector<Prospects<kWidth>>& by_square, Prospects<kWidth>& result) {
  Prospects<kWidth> one_roll;
  one_roll.rolls() = 1;
  double leaves = 0;
  const Square* const ahead = &states_of(game).landings[square];
  for (const Outcome outcome : std::views::reverse(game.outcomes())) {
    const Square to = ahead[outcome];
    if (to == kStays || to == square) continue;
    leaves += chances[outcome];
    one_roll.add(chances[outcome], by_square[to]);
  }
  result.add(1 / leaves, one_roll);
}

/// From the top down. Entry 0 is the start's, and the others are those of leaving each stop.
template <std::size_t kWidth>
std::array<Prospects<kWidth>, kWidth> sweep_to_stops(const Game& game, const std::vector<Square>& kept) {
  const std::vector<double> chances = game.chances();
  std::vector<Prospects<kWidth>> by_square(game.finish() + 1);
  by_square.back().chance_of(0) = 1;
  for (std::size_t stop = 1; const Square square : kept) by_square[square].chance_of(stop++) = 1;

  std::array<Prospects<kWidth>, kWidth> from_stop{};
  std::size_t stop = kept.size();
  for (Square square = game.finish() - 1; square >= 0; --square) {
    if (!game.reachable(square)) continue;
    const bool is_stop = stop > 0 && square == kept[stop - 1];
    add_leaving(game, chances, square, by_square, is_stop ? from_stop[stop--] : by_square[square]);
  }
  from_stop[0] = by_square[game.start()];
  return from_stop;
}

/// Eliminates the stops from the highest down, until only the finish is left.
template <std::size_t kWidth>
std::optional<double> mean_in_rows(const Game& game, const std::vector<Square>& kept) {
  auto from_stop = sweep_to_stops<kWidth>(game, kept);
  for (std::size_t stop = kept.size(); stop > 0; --stop) {
    Prospects<kWidth> leaving = from_stop[stop];
    const double visits = 1 / leaving.chance_below(stop);
    const bool within_doubles = leaving.rolls() * visits < kLargestInDoubles;
    if (!within_doubles) return std::nullopt;
    for (std::size_t lower = 0; lower < stop; ++lower) {
      from_stop[lower].add(from_stop[lower].chance_of(stop) * visits, leaving);
    }
  }
  const double mean = from_stop[0].rolls();
  return mean < kLargestInDoubles ? std::optional(mean) : std::nullopt;
}

}  // namespace

std::optional<double> quick_mean(const Game& game) {
  const bool handled = states_of(game).keep_to(kPlainRules) && game.status() == Status::kCertain;
  if (!handled || game.finish() > kMostQuickSquares) return std::nullopt;
  const std::vector<Square> kept = kept_squares(game);
  const std::size_t width = kept.size() + 2;  // with the finish and the rolls
  if (width <= 4) return mean_in_rows<4>(game, kept);
  if (width <= 8) return mean_in_rows<8>(game, kept);
  if (width <= 12) return mean_in_rows<12>(game, kept);
  if (width <= 16) return mean_in_rows<16>(game, kept);
  if (width <= 20) return mean_in_rows<20>(game, kept);
  return width <= kWidestRow ? mean_in_rows<kWidestRow>(game, kept) : std::nullopt;
}

}  // namespace chutes
