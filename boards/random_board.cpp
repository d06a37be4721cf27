// Boards are drawn freely and rejected until one is certain. Crowded counts make that rare, so after a
// bounded number of tries a way to the last square is built in instead.
#include <fmt/format.h>

#include <algorithm>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "base/stream_key.h"
#include "chutes/game.h"

namespace chutes {
namespace {

constexpr int kReach = 6;

enum class Use : std::uint8_t { kFree, kKeptFree, kSnake, kLadder };

/// The fewest squares, square 1 among them, by which a piece can walk to `last`.
int stepping_stones(Square last) { return (last - 1 + kReach - 1) / kReach; }

void check_counts(BoardShape shape, int snakes, int ladders) {
  if (std::min(shape.width, shape.height) < 1 || shape.squares() > kMaxSquares)
    throw Error("a board must have from 1 square to the limit of 4,000,000");
  if (snakes < 0 || ladders < 0) throw Error("the counts of snakes and ladders cannot be negative");
  const Square last = shape.width * shape.height;
  const auto refuse = [&](const std::string& reason) {
    throw Error(fmt::format("the snakes ({}) and ladders ({}) cannot fit on a {} x {} board: {}", snakes,
                            ladders, shape.width, shape.height, reason));
  };
  const int room = std::max(0, last - (snakes > 0 ? 2 : 1));
  if (std::int64_t{snakes} + ladders > room) {
    refuse(fmt::format("each needs a start of its own below the last square{}, so there is room for {}",
                       snakes > 0 ? ", and snakes need a free square to end on" : "", room));
  }
  if (const int most = last - 1 - stepping_stones(last); ladders == 0 && snakes > most) {
    refuse(fmt::format("with no ladder, more than {} snakes block every way to the last square", most));
  }
}

class Draft {
 public:
  Draft(Square last, boost::random::mt19937& generator)
      : last_(last), generator_(&generator), use_(last + 1, Use::kFree) {}

  /// Keeps squares free from 1 to the last, at most a roll apart, with up to `spare` more than needed.
  void keep_a_walk(int spare) {
    int slack = ((stepping_stones(last_) + spare) * kReach) - (last_ - 1);
    for (Square square = 1; square < last_;) {
      use_[square] = Use::kKeptFree;
      const int shortfall = between(0, std::min(slack, kReach - 1));
      slack -= shortfall;
      square += kReach - shortfall;
    }
  }

  /// Keeps square 1 free, and puts the foot of a ladder within a roll of the start.
  Square keep_a_ladder() {
    use_[1] = Use::kKeptFree;
    const Square foot = between(2, std::min(kReach, last_ - 1));
    use_[foot] = Use::kLadder;
    return foot;
  }

  void place_starts(int snakes, int ladders) {
    std::vector<Square> open;
    for (Square square = 1; square < last_; ++square) {
      if (use_[square] == Use::kFree) open.push_back(square);
    }
    for (int placed = 0; placed < snakes + ladders; ++placed) {
      std::swap(open[placed], open[between(placed, static_cast<int>(open.size()) - 1)]);
      use_[open[placed]] = placed < snakes ? Use::kSnake : Use::kLadder;
    }
  }

  /// Nothing if some snake has no free square below it.
  std::optional<std::vector<Jump>> draw_ends() {
    std::vector<Square> free;
    for (Square square = 1; square <= last_; ++square) {
      if (is_free(square)) free.push_back(square);
    }
    std::vector<Jump> jumps;
    int below = 0;
    for (Square square = 1; square < last_; ++square) {
      if (is_free(square)) {
        ++below;
      } else if (use_[square] == Use::kLadder) {
        jumps.push_back({square, free[between(below, static_cast<int>(free.size()) - 1)]});
      } else if (below > 0) {
        jumps.push_back({square, free[between(0, below - 1)]});
      } else {
        return std::nullopt;
      }
    }
    return jumps;
  }

  /// Whether a free square has nothing but snakes within a roll, the first of them on `square`.
  [[nodiscard]] bool begins_a_wall(Square square) const {
    return is_free(square - 1) && square + kReach <= last_ &&
           std::count(&use_[square], &use_[square + kReach], Use::kSnake) == kReach;
  }

 private:
  [[nodiscard]] bool is_free(Square square) const { return use_[square] <= Use::kKeptFree; }
  int between(int low, int high) { return boost::random::uniform_int_distribution<>(low, high)(*generator_); }

  Square last_;
  boost::random::mt19937* generator_;
  std::vector<Use> use_;
};

/// A piece can always walk on or, at a wall of snakes, go back to square 1 and the ladder to the end.
std::vector<Jump> jumps_with_a_way_through(Square last, int snakes, int ladders,
                                           boost::random::mt19937& generator) {
  Draft draft(last, generator);
  const int spare = last - 1 - snakes - ladders - stepping_stones(last);
  Square foot = 0;
  if (spare >= 0) {
    draft.keep_a_walk(spare);
  } else if (snakes > 0) {
    foot = draft.keep_a_ladder();
  }
  draft.place_starts(snakes, foot == 0 ? ladders : ladders - 1);
  std::vector<Jump> jumps = draft.draw_ends().value_or(std::vector<Jump>{});
  for (Jump& jump : jumps) {
    if (jump.from == foot) jump.to = last;
    if (draft.begins_a_wall(jump.from)) jump.to = 1;
  }
  return jumps;
}

}  // namespace

Board random_board(BoardShape shape, int snakes, int ladders, std::uint64_t seed, std::uint64_t index) {
  check_counts(shape, snakes, ladders);
  const Square last = shape.width * shape.height;
  auto generator = seeded<boost::random::mt19937>({seed, Purpose::kBoard, index});
  const int tries = std::clamp(kMaxSquares / last, 3, 200);
  for (int attempt = 0; attempt < tries; ++attempt) {
    Draft draft(last, generator);
    draft.place_starts(snakes, ladders);
    auto jumps = draft.draw_ends();
    if (!jumps) continue;
    Board board(last, std::move(*jumps), shape.width);
    if (Game(board).status() == Status::kCertain) return board;
  }
  return {last, jumps_with_a_way_through(last, snakes, ladders, generator), shape.width};
}

}  // namespace chutes
