// A board whose jumps are being moved, one at a time.
#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "chutes/design.h"
#include "game/board_grid.h"

namespace chutes {

class Whim {
 public:
  explicit Whim(const boost::random::mt19937& generator) : generator_(generator) {}

  int between(int low, int high) { return boost::random::uniform_int_distribution<>(low, high)(generator_); }
  std::size_t below(std::size_t count) { return between(0, static_cast<int>(count) - 1); }
  bool one_in(int times) { return between(1, times) == 1; }
  /// With mean 1.
  double exponential();

 private:
  boost::random::mt19937 generator_;
};

/// What holds of every board of a search.
class Sites {
 public:
  /// The game must outlive it. Throws Error if a jump to keep is not there.
  Sites(const Game& first, const DesignOptions& options);

  [[nodiscard]] const BoardGrid& grid() const { return grid_; }
  [[nodiscard]] const Board& first_board() const { return *first_; }
  [[nodiscard]] bool is_kept(const Jump& jump) const { return is_kept_[jump.from]; }
  /// Whether no jump should start here: a start, the goal, the last square or a special one.
  [[nodiscard]] bool is_reserved(Square square) const { return is_reserved_[square]; }

  /// What `jump` adds to the blemishes of a board that has `others`.
  [[nodiscard]] int blemishes_of(const Jump& jump, std::span<const Jump> others) const;

 private:
  const Board* first_;
  BoardGrid grid_;
  std::vector<Square> labelled_;  ///< the squares that have words on them
  std::vector<bool> is_kept_;
  std::vector<bool> is_reserved_;
};

class Sketch {
 public:
  static constexpr std::size_t kAnyNumber = std::numeric_limits<std::size_t>::max();

  /// The first two must outlive it. At most `most_moved` jumps may differ from those of the search's first
  /// board.
  Sketch(const Sites& sites, const Board& board, int blemishes, std::size_t most_moved = kAnyNumber);

  [[nodiscard]] Board board() const { return first_->with_jumps(jumps_); }
  /// Beyond those of the search's first board.
  [[nodiscard]] int blemishes() const { return blemishes_; }
  [[nodiscard]] int blemishes_with(const Jump& jump) const;

  [[nodiscard]] bool may_start_on(Square square) const;
  [[nodiscard]] bool may_end_on(Square square) const { return !has_start_[square]; }

  /// If no more may move, it puts one back where it was, so that another can.
  void undo_a_move(Whim& whim);
  /// Takes off a jump that may move; there must be one.
  Jump lift_any(Whim& whim);
  Jump lift(Jump jump);
  void put(const Jump& jump);

  /// Each gives a place for a jump that was lifted, as a snake or a ladder still: its own, if none is found.
  [[nodiscard]] Jump anywhere(const Jump& lifted, Whim& whim) const;
  [[nodiscard]] Jump nearby(const Jump& lifted, Whim& whim) const;

  /// Moves the uglier of two jumps to the best of a few places.
  void move_for_looks(Whim& whim);
  /// Moves jumps off reserved squares, and to where they look better.
  void tidy(Whim& whim, const Control& control);

 private:
  [[nodiscard]] bool may_replace(const Jump& lifted, const Jump& jump) const;
  [[nodiscard]] std::vector<Jump> moved_if_at_the_limit() const;

  const Sites* sites_;
  const Board* first_;
  std::vector<Jump> jumps_;
  std::vector<bool> has_start_;
  std::vector<int> ends_on_;
  int blemishes_;
  std::size_t most_moved_;
};

}  // namespace chutes
