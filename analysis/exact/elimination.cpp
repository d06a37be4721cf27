// Chooses the order of elimination, from the shape alone.
#include "analysis/exact/elimination.h"

#include <algorithm>

namespace chutes {
namespace {

using Marks = std::vector<std::uint8_t>;

/// Marks one end of every backward edge: the end that has more of them, which is usually a chute's foot.
Marks cover_backward_edges(const Shape& shape) {
  std::vector<std::pair<int, int>> backward;
  std::size_t found = 0;
  for (int node = 0; node < shape.size(); ++node) {
    const std::size_t most = found + shape.first[node + 1] - shape.first[node];
    if (most > backward.size()) backward.resize((2 * most) + 128);
    for (std::size_t edge = shape.first[node]; edge < shape.first[node + 1]; ++edge) {
      backward[found] = {node, shape.to[edge]};
      found += shape.to[edge] < node ? 1 : 0;
    }
  }
  backward.resize(found);
  std::vector<int> degree(shape.size());
  for (const auto& [from, to] : backward) {
    ++degree[from];
    ++degree[to];
  }
  Marks kept(shape.size());
  for (const auto& [from, to] : backward) {
    if (degree[from] <= 2 * degree[to]) kept[to] = 1;
  }
  for (const auto& [from, to] : backward) {
    if (kept[to] == 0) kept[from] = 1;
  }
  return kept;
}

Marks with_entries_to_blocks(const Shape& shape, int block, Marks kept) {
  for (int node = 0; node < shape.size(); ++node) {
    const int begin = node - (node % block);
    for (std::size_t edge = shape.first[node]; edge < shape.first[node + 1]; ++edge) {
      const int to = shape.to[edge];
      if (to < shape.size() && (to < begin || to >= begin + block)) kept[to] = 1;
    }
  }
  return kept;
}

double count(const Marks& marks) { return static_cast<double>(std::ranges::count(marks, 1)); }

}  // namespace

double skyline_entries(const Shape& shape) {
  double entries = 0;
  int lowest = shape.size();
  for (int node = shape.size() - 1; node >= 0; --node) {
    int highest = node;
    lowest = std::min(lowest, node);
    for (std::size_t edge = shape.first[node]; edge < shape.first[node + 1]; ++edge) {
      lowest = std::min(lowest, shape.to[edge]);
      if (shape.to[edge] < shape.size()) highest = std::max(highest, shape.to[edge]);
    }
    entries += highest - lowest + 1;
  }
  return entries;
}

int sweeps_worth_trying(const Shape& shape) {
  constexpr double kStepsAnEdge = 3;
  constexpr double kFewestSweeps = 200;
  constexpr double kMostSweeps = 2000;
  const double steps_a_sweep = kStepsAnEdge * static_cast<double>(shape.to.size());
  const auto sweeps_for_dense = [&](double nodes) { return nodes * nodes * nodes / 3 / steps_a_sweep; };
  if (shape.size() == 0 || sweeps_for_dense(shape.size()) < kFewestSweeps) return 0;
  Marks feet(shape.size());
  for (int node = 0; node < shape.size(); ++node) {
    for (std::size_t edge = shape.first[node]; edge < shape.first[node + 1]; ++edge) {
      if (shape.to[edge] < node) feet[shape.to[edge]] = 1;
    }
  }
  const double for_the_feet = sweeps_for_dense(count(feet));
  if (for_the_feet < kFewestSweeps) return 0;
  const double entries = skyline_entries(shape);
  const double sweeps =
      std::min({for_the_feet, entries * entries / shape.size() / steps_a_sweep, kMostSweeps});
  return sweeps < kFewestSweeps ? 0 : static_cast<int>(sweeps);
}

SweepPlan plan_sweep(const Shape& shape) {
  constexpr double kMostKeptShare = 0.75;
  constexpr double kEntriesInOneBlock = 8e6;
  constexpr double kNarrowBand = 64;
  constexpr int kLeastBlock = 4096;
  const int size = shape.size();
  Marks kept = cover_backward_edges(shape);
  SweepPlan plan{.block = size};
  if (count(kept) >= kMostKeptShare * size) return {};
  if (count(kept) * size > kEntriesInOneBlock) {
    if (skyline_entries(shape) <= kNarrowBand * size) return {};
    const int block = std::max(kLeastBlock, static_cast<int>(16 * shape.to.size() / size));
    if (Marks more = with_entries_to_blocks(shape, block, kept); count(more) < kMostKeptShare * size) {
      kept = std::move(more);
      plan.block = std::min(block, size);
    }
  }
  plan.kept_as.assign(size + 2, SweepPlan::kSwept);
  plan.kept.reserve(static_cast<std::size_t>(count(kept)));
  plan.swept.reserve(size);
  for (int node = 0; node < size; ++node) {
    if (kept[node] != 0) plan.kept_as[node] = static_cast<int>(plan.kept.size());
    (kept[node] != 0 ? plan.kept : plan.swept).push_back(node);
  }
  plan.kept_as[size] = plan.kept_as[size + 1] = static_cast<int>(plan.kept.size());
  return plan;
}

template class Elimination<double>;

}  // namespace chutes
