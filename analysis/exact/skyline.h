// Grassmann-Taksar-Heyman elimination from the last node down. A pivot is the sum of what leaves a node,
// so nothing is ever subtracted. Each row is stored from its first entry to its last.
#pragma once

#include <algorithm>

#include "analysis/exact/transitions.h"
#include "base/stage.h"

namespace chutes {

template <class Number>
void add_scaled(Number* __restrict sum, Number factor, const Number* __restrict row, std::size_t size) {
  for (std::size_t at = 0; at < size; ++at) sum[at] += factor * row[at];
}

template <class Number>
class Skyline {
 public:
  Skyline() = default;

  Skyline(const Shape& shape, std::span<const Number> chances, const Control& control) : rows_(shape.size()) {
    const int size = shape.size();
    const double entries = skyline_entries(shape);
    require_memory(control, entries * sizeof(Number), "solving a board with so many chutes");
    entries_.reserve(static_cast<std::size_t>(entries));
    // Rows are reduced several at a time, so that a higher row is fetched from memory once for them all.
    const int batch = entries > kLongRow * static_cast<double>(size) ? kRowsAtOnce : 1;
    std::vector<Number> work(static_cast<std::size_t>(batch) * (size + 2));
    const auto work_of = [&](int node) { return &work[static_cast<std::size_t>(node % batch) * (size + 2)]; };
    Pacer pacer(control, "squares", size);
    for (int end = size; end > 0; end -= batch) {
      const int begin = std::max(end - batch, 0);
      int highest = 0;
      for (int node = begin; node < end; ++node) {
        load(node, shape, chances, work_of(node));
        highest = std::max(highest, rows_[node].high);
      }
      for (int higher = highest; higher >= begin; --higher) {
        if (higher < end) store(higher, work_of(higher));
        pacer.count(higher - rows_[higher].low + 1, size - end);
        for (int node = begin; node < std::min(higher, end); ++node)
          eliminate(higher, rows_[node], work_of(node));
      }
    }
  }

  /// Turns what each node adds into what is added from it on.
  void solve(std::vector<Number>& values, Pacer& pacer) const {
    for (int node = static_cast<int>(rows_.size()) - 1; node >= 0; --node) {
      pacer.count(rows_[node].high - node + 1, 0);
      values[node] += dot(node, node + 1, rows_[node].high + 1, values);
    }
    for (int node = 0; node < std::ssize(rows_); ++node) {
      pacer.count(node - rows_[node].low + 1, 0);
      values[node] = (values[node] + dot(node, rows_[node].low, node, values)) / *at(node, node);
    }
  }

  /// Turns what enters at each node into its mean visits.
  void solve_transposed(std::vector<Number>& values, Pacer& pacer) const {
    for (int node = static_cast<int>(rows_.size()) - 1; node >= 0; --node) {
      const int low = rows_[node].low;
      pacer.count(node - low + 1, 0);
      values[node] /= *at(node, node);
      add_scaled(&values[low], values[node], at(node, low), node - low);
    }
    for (int node = 0; node < std::ssize(rows_); ++node) {
      pacer.count(rows_[node].high - node + 1, 0);
      add_scaled(&values[node] + 1, values[node], at(node, node) + 1, rows_[node].high - node);
    }
  }

 private:
  static constexpr int kLongRow = 200;
  static constexpr int kRowsAtOnce = 8;

  /// Below the diagonal are chances, on it the pivot, and above it the multiples of higher rows.
  struct StoredRow {
    int low = 0;
    int high = 0;
    std::size_t diagonal = 0;
    Number exit = 0;
  };

  [[nodiscard]] const Number* at(int node, int column) const {
    return &entries_[rows_[node].diagonal] + (column - node);
  }

  [[nodiscard]] Number dot(int node, int begin, int end, const std::vector<Number>& values) const {
    Number sum = 0;
    for (int column = begin; column < end; ++column) sum += *at(node, column) * values[column];
    return sum;
  }

  void load(int node, const Shape& shape, std::span<const Number> chances, Number* work) {
    StoredRow& row = rows_[node];
    row.low = row.high = node;
    for (std::size_t edge = shape.first[node]; edge < shape.first[node + 1]; ++edge) {
      const int to = shape.to[edge];
      (to < shape.size() ? work[to] : row.exit) += chances[edge];
      row.low = std::min(row.low, to);
      if (to < shape.size()) row.high = std::max(row.high, to);
    }
  }

  void eliminate(int higher, StoredRow& row, Number* work) const {
    if (work[higher] == 0) return;
    const StoredRow& other = rows_[higher];
    work[higher] /= *at(higher, higher);
    add_scaled(&work[other.low], work[higher], at(higher, other.low), higher - other.low);
    row.exit += work[higher] * other.exit;
    row.low = std::min(row.low, other.low);
  }

  /// Leaves `work` all zero.
  void store(int node, Number* work) {
    StoredRow& row = rows_[node];
    work[node] = row.exit;
    for (int lower = row.low; lower < node; ++lower) work[node] += work[lower];
    row.diagonal = entries_.size() + (node - row.low);
    entries_.insert(entries_.end(), &work[row.low], &work[row.high + 1]);
    std::fill(&work[row.low], &work[row.high + 1], Number(0));
  }

  std::vector<StoredRow> rows_;
  std::vector<Number> entries_;
};

}  // namespace chutes
