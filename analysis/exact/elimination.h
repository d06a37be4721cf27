// Solves the linear systems of an absorbing chain: sweeps shrink it, and Skyline solves what is left.
#pragma once

#include "analysis/exact/sweep.h"

namespace chutes {

/// Vectors have an entry for each node, and two more for the exits, which are zero going in and out.
template <class Number>
class Elimination {
 public:
  /// Every node must be able to leave. What `shape` and `chances` view must outlive it.
  Elimination(Shape shape, std::span<const Number> chances, Control control) : control_(std::move(control)) {
    for (bool blocked = true; blocked;) {
      SweepPlan plan = plan_sweep(shape);
      if (plan.block == 0) break;
      blocked = plan.block < shape.size();
      sweeps_.emplace_back(shape, chances, std::move(plan), control_);
      control_.memory_in_use += sweeps_.back().bytes();
      shape = sweeps_.back().reduced_shape();
      chances = sweeps_.back().reduced_chances();
    }
    core_ = Skyline<Number>(shape, chances, control_);
  }

  // Later sweeps view the vectors of earlier ones.
  Elimination(const Elimination&) = delete;
  Elimination& operator=(const Elimination&) = delete;

  /// Turns what a visit to each node adds into the mean total added from that node on.
  void solve(std::vector<Number>& values) const {
    Pacer pacer(control_, "systems", 1);
    solve_from(0, values, pacer);
  }

  /// Turns the chance of starting at each node into the mean visits to it.
  void solve_transposed(std::vector<Number>& values) const {
    Pacer pacer(control_, "systems", 1);
    solve_transposed_from(0, values, pacer);
  }

 private:
  void solve_from(std::size_t level, std::vector<Number>& values, Pacer& pacer) const {
    if (level == sweeps_.size()) return core_.solve(values, pacer);
    sweeps_[level].solve(values, pacer,
                         [&](std::vector<Number>& reduced) { solve_from(level + 1, reduced, pacer); });
  }

  void solve_transposed_from(std::size_t level, std::vector<Number>& values, Pacer& pacer) const {
    if (level == sweeps_.size()) return core_.solve_transposed(values, pacer);
    sweeps_[level].solve_transposed(values, pacer, [&](std::vector<Number>& reduced) {
      solve_transposed_from(level + 1, reduced, pacer);
    });
  }

  Control control_;
  std::vector<Sweep<Number>> sweeps_;
  Skyline<Number> core_;
};

extern template class Elimination<double>;

}  // namespace chutes
