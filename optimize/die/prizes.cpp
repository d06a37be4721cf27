#include "optimize/die/prizes.h"

#include "analysis/exact/exact_race.h"
#include "base/sizes.h"

namespace chutes {

constexpr double kSlightPrize = 1e-3;

void Prizes::lower_by(double worth) {
  for (double& prize : by_turn_) prize = std::max(prize - worth, 0.0);
  walkover_ = std::max(walkover_ - worth, 0.0);
}

void Prizes::level_after(std::uint64_t turn) {
  if (turn >= turns_listed() || by_turn_[as_size(turn)] - walkover_ < kSlightPrize) return;
  by_turn_.resize(as_size(turn + 1));
  walkover_ = by_turn_.back();
}

double Prizes::won_by(const Lengths& turns) const {
  double sum = 0;
  for (std::size_t turn = 1; turn < turns.pmf.size(); ++turn) sum += turns.pmf[turn] * on(turn);
  return sum;
}

/// A finish wins if every earlier seat is still away after that turn, and every later seat after the one
/// before.
Prizes prizes_against(std::span<const Lengths* const> seats, std::size_t own_seat, std::uint64_t cap,
                      const Control& control) {
  std::vector<double> by_turn(2, 1);
  double walkover = 1;
  Pacer pacer(control, "seats", seats.size());
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (seat == own_seat) continue;
    pacer.count(seats[seat]->pmf.size(), seat);
    const std::vector<double> unfinished = survival(*seats[seat]);
    by_turn.resize(std::max(by_turn.size(), unfinished.size() + 1), double{by_turn.back()});
    for (std::size_t turn = 1; turn < by_turn.size(); ++turn) {
      const std::size_t turns_had = seat < own_seat ? turn : turn - 1;
      by_turn[turn] *= unfinished[std::min(turns_had, unfinished.size() - 1)];
    }
    walkover *= seats[seat]->stuck;
  }
  return {std::move(by_turn), walkover, cap};
}

}  // namespace chutes
