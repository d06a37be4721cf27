// The long tail of a large joint chain. In time each round's chances are one multiple of the last round's,
// and then so is all that leaves them, which can be worked out with no more turns.
#pragma once

#include <cmath>
#include <numeric>

#include "analysis/exact/joint/turn.h"
#include "base/parallel.h"

namespace chutes {

class Coasting {
 public:
  [[nodiscard]] bool has_begun() const { return has_begun_; }

  /// Until it has begun, it must hear of each way in which a mover leaves the board.
  void note(std::size_t mover, Standing how, std::span<const double> others) {
    exits_.push_back({mover, how, {others.begin(), others.end()}});
  }

  /// Call it after each round. With r this round's chances less the multiple m of the last's, all that ever
  /// leaves is out by at most |r| / (1 - m). It begins once that is within `leeway`.
  void end_round(CellShape shape, std::span<const double> cells, double leeway) {
    if (has_begun_) {
      ++rounds_;
      return;
    }
    const std::size_t step = shape.numbers_a_leader();
    const double earlier_chance = std::exchange(
        chance_, sum_in_parts(cells.size() / step, [&](std::size_t at) { return cells[at * step]; }));
    const double earlier_multiple = std::exchange(multiple_, chance_ / earlier_chance);
    // The total's own residue is a lower bound, and spares looking at every cell.
    const bool may_be_near =
        std::abs(multiple_ - earlier_multiple) * earlier_chance <= leeway * (1 - multiple_);
    const auto residue_at = [&](std::size_t at) {
      return std::abs(cells[at * step] - (multiple_ * chances_[at]));
    };
    has_begun_ = may_be_near && multiple_ < 1 && has_chances_ &&
                 sum_in_parts(chances_.size(), residue_at) <= leeway * (1 - multiple_);
    if (has_begun_) return;
    earlier_exits_ = std::exchange(exits_, {});
    constexpr int kRoundsATest = 4;
    has_chances_ = may_be_near && ++rounds_near_ % kRoundsATest == 0;
    if (has_chances_) chances_.resize(cells.size() / step);
    for (std::size_t at = 0; has_chances_ && at < chances_.size(); ++at) chances_[at] = cells[at * step];
  }

  /// Of the races still open.
  [[nodiscard]] double chance() const { return chance_ * std::pow(multiple_, rounds_); }

  /// In place of the mover's turn. Counts so far, such as the captures, grow by the same amount each round.
  void take_turn(std::size_t mover, const TurnTaker::Leave& leave, CellShape shape) const {
    const double rounds = rounds_ + 1;
    const double scale = std::pow(multiple_, rounds);
    for (std::size_t number = 0; number < exits_.size(); ++number) {
      if (exits_[number].mover != mover) continue;
      std::vector<double> others = exits_[number].others;
      for (std::size_t at = 0; at < others.size(); ++at) {
        const bool is_a_count = at % shape.numbers_a_leader() != 0;
        const double growth = is_a_count ? others[at] - (multiple_ * earlier_exits_[number].others[at]) : 0;
        others[at] = scale * (others[at] + (rounds * growth));
      }
      leave(exits_[number].how, others);
    }
  }

 private:
  struct Exit {
    std::size_t mover;
    Standing how;
    std::vector<double> others;
  };

  /// On all threads, in parts that do not depend on their number.
  template <class Term>
  static double sum_in_parts(std::size_t terms, Term term) {
    std::array<double, 64> sums{};
    for_each_in_parallel(0, sums.size(), [&](std::size_t part) {
      double sum = 0;
      for (std::size_t at = terms * part / sums.size(); at < terms * (part + 1) / sums.size(); ++at)
        sum += term(at);
      sums[part] = sum;
    });
    return std::reduce(sums.begin(), sums.end());
  }

  bool has_begun_ = false;
  double rounds_ = 0;  ///< since it began
  double chance_ = 1;
  double multiple_ = 1;
  int rounds_near_ = 0;
  bool has_chances_ = false;
  std::vector<double> chances_;  ///< the last round's, if it has them
  std::vector<Exit> exits_;      ///< of this round, or of the last that was played
  std::vector<Exit> earlier_exits_;
};

}  // namespace chutes
