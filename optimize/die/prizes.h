// What a finish on each turn is worth. This is all that the search needs to know of the other players.
#pragma once

#include <algorithm>

#include "analysis/exact/walk.h"
#include "base/sizes.h"

namespace chutes {

class Prizes {
 public:
  Prizes() = default;
  /// `by_turn` never rises, and its last entry holds from then on until the cap.
  Prizes(std::vector<double> by_turn, double walkover, std::uint64_t cap)
      : by_turn_(std::move(by_turn)), walkover_(walkover), cap_(cap) {}

  [[nodiscard]] double on(std::uint64_t turn) const {
    return turn > cap_ ? 0 : by_turn_[as_size(std::min<std::uint64_t>(turn, by_turn_.size() - 1))];
  }
  /// What any finish is worth, since the opponents may all get stuck.
  [[nodiscard]] double walkover() const { return walkover_; }
  [[nodiscard]] std::uint64_t turns_listed() const { return by_turn_.size() - 1; }
  /// Later turns win nothing.
  [[nodiscard]] std::uint64_t last_turn() const {
    return walkover_ > 0 ? cap_ : std::min(cap_, turns_listed());
  }

  /// For where not finishing is worth so much.
  void lower_by(double worth);
  /// Later turns become worth as much as this one. That can only raise a value, and makes it quick to find.
  void level_after(std::uint64_t turn);
  [[nodiscard]] double won_by(const Lengths& turns) const;

 private:
  std::vector<double> by_turn_{0};
  double walkover_ = 0;
  std::uint64_t cap_ = 0;
};

/// The chance of winning from `own_seat`, whose own entry in `seats` is not read.
Prizes prizes_against(std::span<const Lengths* const> seats, std::size_t own_seat, std::uint64_t cap,
                      const Control& control);

}  // namespace chutes
