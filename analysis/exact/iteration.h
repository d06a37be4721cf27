// Solves a chain with very many chutes by sweeps alone, to a proven accuracy. Like elimination it never
// subtracts.
//
// A sweep from the top down adds what a piece gains until it next goes down. Soon what each sweep gains is,
// from every node, the same multiple of the chance of leaving the chain in that sweep. All later sweeps
// together then gain that multiple of the chance of still playing.
#pragma once

#include <array>
#include <optional>

#include "analysis/exact/transitions.h"
#include "base/stage.h"

namespace chutes {

/// Each of its lists has an entry for each node, and two zeros for the exits.
template <class Number>
using TwoLists = std::array<std::vector<Number>, 2>;

template <class Number>
class Iteration {
 public:
  /// Every node must be able to leave. The arguments must outlive it.
  Iteration(Shape shape, std::span<const Number> chances, const Control& control)
      : shape_(shape), chances_(chances), control_(&control) {
    require_memory(control, (sizeof(Flow) + (3.0 * sizeof(Number))) * shape.size(), "solving this board");
    stay_.resize(shape.size());
    for (int node = 0; node < shape.size(); ++node) {
      Number leaves = 0;
      for (std::size_t edge = shape.first[node]; edge < shape.first[node + 1]; ++edge) {
        if (shape.to[edge] != node) leaves += chances[edge];
      }
      stay_[node] = 1 / leaves;
    }
  }

  /// From what a visit to each node adds, which is not negative, the mean total added from that node on, to
  /// within a relative `tolerance`. Nothing if that takes more sweeps than these.
  [[nodiscard]] std::optional<TwoLists<Number>> totals(const TwoLists<Number>& added, double tolerance,
                                                       int most_sweeps) const {
    constexpr int kSweepsALook = 4;
    const std::size_t nodes = stay_.size();
    TwoLists<Number> gained{std::vector<Number>(nodes + 2), std::vector<Number>(nodes + 2)};
    std::vector<Flow> flows(nodes + 2, Flow{0, 0, 0, 1});
    flows[nodes] = flows[nodes + 1] = {0, 0, 1, 0};
    Pacer pacer(*control_, "sweeps", most_sweeps);
    sweep(flows, gained, pacer, 0, [&](int node) { return Flow{added[0][node], added[1][node], 0, 0}; });
    flows[nodes] = flows[nodes + 1] = {};
    for (int sweeps = 2; sweeps <= most_sweeps; ++sweeps) {
      sweep(flows, gained, pacer, sweeps - 1, [](int /*node*/) { return Flow{}; });
      if (sweeps % kSweepsALook == 0 && add_the_rest(flows, sweeps, tolerance, gained)) return gained;
    }
    return std::nullopt;
  }

 private:
  /// From one node, in one sweep: the two gains, the chance of leaving the chain, and that of playing on.
  using Flow = std::array<Number, 4>;
  static constexpr std::size_t kLeaves = 2;
  static constexpr std::size_t kPlaysOn = 3;

  template <class Source>
  void sweep(std::vector<Flow>& flows, TwoLists<Number>& gained, Pacer& pacer, int sweeps_done,
             Source source) const {
    for (int node = shape_.size() - 1; node >= 0; --node) {
      pacer.count(shape_.edges_of(node), sweeps_done);
      flows[node] = {};
      Flow sum = source(node);
      // Backwards, so that the flow last computed, a short roll away, is the last one needed.
      for (std::size_t edge = shape_.first[node + 1]; edge-- > shape_.first[node];) {
        const Flow& next = flows[shape_.to[edge]];
        for (std::size_t part = 0; part < sum.size(); ++part) sum[part] += chances_[edge] * next[part];
      }
      for (Number& part : sum) part *= stay_[node];
      flows[node] = sum;
      for (std::size_t list = 0; list < gained.size(); ++list) gained[list][node] += sum[list];
    }
  }

  /// Where a gain is off its multiple, later sweeps carry the difference along as they do the two terms of
  /// the margin. Those sum to at most the total each, so every total is right to the tolerance.
  bool add_the_rest(const std::vector<Flow>& flows, int sweeps, double tolerance,
                    TwoLists<Number>& gained) const {
    Flow sum{};
    for (const Flow& flow : flows) {
      for (std::size_t part = 0; part < sum.size(); ++part) sum[part] += flow[part];
    }
    if (sum[kLeaves] == 0 && sum[kPlaysOn] > 0) return false;
    std::array<Number, 2> multiples{};
    for (std::size_t list = 0; list < gained.size(); ++list) {
      if (sum[kLeaves] > 0) multiples[list] = sum[list] / sum[kLeaves];
      for (std::size_t node = 0; node < stay_.size(); ++node) {
        const Number expected = multiples[list] * flows[node][kLeaves];
        const Number margin = tolerance / 2 * (expected + (gained[list][node] / sweeps));
        if (flows[node][list] > expected + margin || flows[node][list] + margin < expected) return false;
      }
    }
    for (std::size_t list = 0; list < gained.size(); ++list) {
      for (std::size_t node = 0; node < stay_.size(); ++node)
        gained[list][node] += multiples[list] * flows[node][kPlaysOn];
    }
    return true;
  }

  Shape shape_;
  std::span<const Number> chances_;
  const Control* control_;
  std::vector<Number> stay_;  ///< the mean visits to a node before the piece leaves it
};

}  // namespace chutes
