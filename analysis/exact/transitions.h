// The shape of an absorbing chain, and the plan for eliminating its nodes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace chutes {

/// A view of the edges of nodes 0 to size - 1. An edge to `size` or `size + 1` leaves the chain.
struct Shape {
  std::span<const std::size_t> first;
  std::span<const int> to;

  [[nodiscard]] int size() const { return static_cast<int>(first.size()) - 1; }
  [[nodiscard]] std::size_t edges_of(int node) const { return first[node + 1] - first[node]; }
};

/// Which nodes one sweep keeps. Every other node is entered only from a kept node of its own block or
/// from a lower node of its own block, so from the top down each is a sum of kept ones.
struct SweepPlan {
  static constexpr int kSwept = -1;

  int block = 0;  ///< the nodes in a block; 0 if a sweep would not pay
  std::vector<int> kept;
  std::vector<int> swept;
  std::vector<int> kept_as;  ///< a node's place in `kept`, or kSwept; both exits follow the last kept
};

SweepPlan plan_sweep(const Shape& shape);

/// The entries that Skyline would need, at most.
double skyline_entries(const Shape& shape);

/// The sweeps of an Iteration that would cost about as much as elimination; 0 if they are too few to try.
int sweeps_worth_trying(const Shape& shape);

}  // namespace chutes
