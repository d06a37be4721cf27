#include "report/game_board/layout.h"

#include <algorithm>
#include <array>
#include <map>

namespace chutes {
namespace {

/// What it costs to run over each patch of the board.
class Crowding {
 public:
  Crowding(const BoardGrid& grid, double over_a_number)
      : columns_(grid.columns() * kPatchesASide),
        rows_((grid.rows() + 1) * kPatchesASide),
        costs_(std::size_t{1} * columns_ * rows_) {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        const bool has_a_number = row % kPatchesASide < 3 && column % kPatchesASide < 4;
        costs_[(row * columns_) + column] =
            row >= rows_ - kPatchesASide ? kOutside : over_a_number * static_cast<int>(has_a_number);
      }
    }
  }

  [[nodiscard]] double cost_of(const std::vector<Spot>& points) const {
    double cost = 0;
    for (const Spot spot : points) cost += is_inside(spot) ? costs_[patch_of(spot)] : kOutside;
    return cost;
  }

  [[nodiscard]] bool is_crowded(const std::vector<Spot>& points) const {
    return std::ranges::any_of(points,
                               [&](Spot spot) { return is_inside(spot) && costs_[patch_of(spot)] > 0; });
  }

  /// Adds `cost` once to each patch within `reach` patches of these.
  void crowd(const std::vector<Spot>& points, int reach, double cost) {
    std::vector<std::size_t> patches;
    for (const Spot spot : points) {
      for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
          const Spot near = spot + (kPatch * Spot(across, down));
          if (is_inside(near)) patches.push_back(patch_of(near));
        }
      }
    }
    std::ranges::sort(patches);
    patches.erase(std::ranges::unique(patches).begin(), patches.end());
    for (const std::size_t patch : patches) costs_[patch] += cost;
  }

 private:
  static constexpr int kPatchesASide = 8;
  static constexpr double kPatch = kSquareSide / kPatchesASide;
  static constexpr double kOutside = 40;

  [[nodiscard]] bool is_inside(Spot spot) const {
    return spot.real() >= kPatch && spot.imag() >= kPatch && spot.real() < (columns_ - 1) * kPatch &&
           spot.imag() < rows_ * kPatch;
  }
  [[nodiscard]] std::size_t patch_of(Spot spot) const {
    return (static_cast<std::size_t>(spot.imag() / kPatch) * columns_) +
           static_cast<std::size_t>(spot.real() / kPatch);
  }

  int columns_;
  int rows_;
  std::vector<double> costs_;
};

/// `bow` is how far its middle stands aside, and `wave` how far it winds, to either side.
std::vector<Spot> spine(Spot from, Spot to, double bow, double wave) {
  constexpr double kStep = 9;
  constexpr double kHalfAWave = 105;
  const double length = std::abs(to - from);
  const Spot aside = (to - from) / length * Spot(0, 1);
  const double half_waves = std::max(2.0, std::round(length / kHalfAWave));
  const int steps = static_cast<int>((length + (2 * std::abs(bow))) / kStep) + 4;
  std::vector<Spot> points;
  for (int step = 0; step <= steps; ++step) {
    const double along = std::numbers::pi * step / steps;
    points.push_back(from + ((to - from) * (along / std::numbers::pi)) +
                     (aside * ((bow * std::sin(along)) + (wave * std::sin(half_waves * along)))));
  }
  return points;
}

std::vector<Spot> clearest_spine(Spot head, Spot tail, const Crowding& crowding) {
  constexpr double kCostOfAPoint = 0.35;
  const double reach = std::min(std::abs(tail - head), 6 * kSquareSide);
  const double wave = std::min(reach / 12, 17.0);
  std::vector<Spot> best;
  double least = INFINITY;
  for (const double bow : {0.0, 0.06, -0.06, 0.12, -0.12, 0.18, -0.18, 0.25, -0.25, 0.32, -0.32}) {
    for (const double side : {1, -1}) {
      std::vector<Spot> points = spine(head, tail, bow * reach, side * wave);
      const double cost = crowding.cost_of(points) + (kCostOfAPoint * static_cast<double>(points.size()));
      if (cost >= least) continue;
      least = cost;
      best = std::move(points);
    }
  }
  return best;
}

/// Moves a ladder's ends aside if it would lie along another.
std::vector<Spot> clearest_ladder(Spot foot, Spot top, const Crowding& ladders) {
  constexpr double kAside = 26;
  const Spot aside = (top - foot) / std::abs(top - foot) * Spot(0, kAside);
  std::vector<Spot> best{foot, top};
  double least = INFINITY;
  const auto stays_in_its_square = [](Spot from, Spot to) {
    const Spot within = to - (kSquareSide * Spot(std::floor(from.real() / kSquareSide),
                                                 std::floor(from.imag() / kSquareSide)));
    return std::min(within.real(), within.imag()) > 12 &&
           std::max(within.real(), within.imag()) < kSquareSide - 12;
  };
  for (const double at_the_foot : {0, 1, -1}) {
    for (const double at_the_top : {0, 1, -1}) {
      const std::vector<Spot> ends{foot + (at_the_foot * aside), top + (at_the_top * aside)};
      const double cost = ladders.cost_of(spine(ends[0], ends[1], 0, 0)) +
                          (4 * (std::abs(at_the_foot) + std::abs(at_the_top)));
      if (cost >= least || !stays_in_its_square(foot, ends[0]) || !stays_in_its_square(top, ends[1]))
        continue;
      least = cost;
      best = ends;
    }
  }
  return best;
}

/// Gives each end of a jump a place of its own within its square. Starts take theirs first.
class Ends {
 public:
  explicit Ends(const BoardGrid& grid) : grid_(&grid) {}

  Spot take(Square square) {
    constexpr std::array<Spot, 5> kPlaces{{{64, 52}, {26, 72}, {82, 24}, {84, 80}, {20, 52}}};
    const Spot place = kPlaces[taken_[square]++ % kPlaces.size()];
    return square == 0 ? start_pad(*grid_) + ((place - kPlaces[0]) / 3.0) - Spot(-30, 22)
                       : top_left_of(*grid_, square) + place;
  }

 private:
  const BoardGrid* grid_;
  std::map<Square, std::size_t> taken_;
};

/// Points all over a box with this middle.
std::vector<Spot> points_over(Spot middle, Spot size) {
  std::vector<Spot> points;
  for (const double across : {-0.4, -0.15, 0.15, 0.4}) {
    for (const double down : {-0.3, 0.3})
      points.push_back(middle + Spot(across * size.real(), down * size.imag()));
  }
  return points;
}

/// The corner of the square that the jumps leave clearest.
Spot clearest_sign(Spot corner, const Crowding& drawn) {
  const auto cost = [&](Spot within) { return drawn.cost_of(points_over(corner + within, kSignSize * 0.5)); };
  return corner + std::ranges::min({Spot(76, 86), Spot(24, 86), Spot(24, 62), Spot(76, 15)}, {}, cost);
}

/// In squares. The head of a snake, or the foot of a ladder, counts as two.
double length_of_tracks(const Board& board) {
  const BoardGrid grid(board);
  double length = 0;
  for (const auto [from, to] : board.jumps())
    length += 2 + (std::abs(top_left_of(grid, from) - top_left_of(grid, std::max(to, 1))) / kSquareSide);
  return length;
}

}  // namespace

double bytes_to_draw(const Board& board) {
  constexpr double kBytesASquare = 1800;
  constexpr double kBytesASquareOfTrack = 2300;
  const auto squares = static_cast<double>(board.squares() + (2 * board.specials().size()));
  return (kBytesASquare * squares) + (kBytesASquareOfTrack * length_of_tracks(board));
}

double bytes_to_print(const Board& board) {
  constexpr double kBytesOfLibraries = 24 << 20;
  constexpr double kBytesANumber = 12'000;
  const auto numbers =
      static_cast<double>(board.squares() + board.jumps().size() + (2 * board.specials().size()));
  return kBytesOfLibraries + (kBytesANumber * numbers) + bytes_to_draw(board);
}

Layout lay_out(const Board& board) {
  constexpr double kOverAnEnd = 12;
  constexpr double kOverANumber = 2.5;
  constexpr double kOverALadder = 3;
  constexpr double kOverASnake = 6;
  const BoardGrid grid(board);
  Ends ends(grid);
  Crowding crowding(grid, kOverANumber);
  Crowding ladders(grid, kOverANumber);
  Crowding drawn(grid, 0);
  std::vector<Track> tracks;
  for (const Jump jump : board.jumps()) tracks.push_back({jump, {ends.take(jump.from)}});
  for (Track& track : tracks) {
    track.points.push_back(ends.take(track.jump.to));
    crowding.crowd(track.points, 2, kOverAnEnd);
  }
  for (const SpecialSquare& special : board.specials())
    crowding.crowd({top_left_of(grid, special.square) + Spot(50, 65)}, 2, kOverAnEnd);
  const auto is_a_snake = [](const Track& track) { return track.jump.to < track.jump.from; };
  std::ranges::stable_sort(tracks, {}, [&](const Track& track) {
    return std::pair(is_a_snake(track), -std::norm(track.points[1] - track.points[0]));
  });
  for (Track& track : tracks) {
    if (is_a_snake(track)) {
      track.points = clearest_spine(track.points[0], track.points[1], crowding);
      crowding.crowd(track.points, 1, kOverASnake);
      drawn.crowd(track.points, 1, 1);
    } else {
      track.points = clearest_ladder(track.points[0], track.points[1], ladders);
      for (Crowding* map : {&crowding, &ladders, &drawn})
        map->crowd(spine(track.points[0], track.points[1], 0, 0), 1, kOverALadder);
    }
  }
  for (Track& track : tracks) track.sign = clearest_sign(top_left_of(grid, track.jump.from), drawn);
  std::vector<bool> covers_number(board.squares() + 1);
  for (Square square = 1; square <= board.squares(); ++square)
    covers_number[square] = drawn.is_crowded(points_over(top_left_of(grid, square) + Spot(24, 18), {36, 24}));
  return {std::move(tracks), std::move(covers_number)};
}

}  // namespace chutes
