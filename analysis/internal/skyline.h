// Grassmann-Taksar-Heyman elimination from the last node down. A pivot is the sum of what leaves a node,
// so nothing is ever subtracted. Each row is stored from its first entry to its last.
#pragma once

#include <algorithm>

#include "stage.h"
#include "transitions.h"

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
    std::vector<Number> work(size + 2);
    for (int node = size - 1; node >= 0; --node) {
      if (node % 64 == 63) report(control, "squares", size - node, size);
      Row& row = rows_[node];
      row.low = row.high = node;
      for (std::size_t edge = shape.first[node]; edge < shape.first[node + 1]; ++edge) {
        const int to = shape.to[edge];
        (to < size ? work[to] : row.exit) += chances[edge];
        row.low = std::min(row.low, to);
        if (to < size) row.high = std::max(row.high, to);
      }
      eliminate_higher_nodes(node, work);
      work[node] = row.exit;
      for (int lower = row.low; lower < node; ++lower) work[node] += work[lower];
      row.diagonal = entries_.size() + (node - row.low);
      entries_.insert(entries_.end(), &work[row.low], &work[row.high + 1]);
      std::fill(&work[row.low], &work[row.high + 1], Number(0));
    }
  }

  /// Turns what each node adds into what is added from it on.
  void solve(std::vector<Number>& values) const {
    for (int node = static_cast<int>(rows_.size()) - 1; node >= 0; --node) {
      values[node] += dot(node, node + 1, rows_[node].high + 1, values);
    }
    for (int node = 0; node < std::ssize(rows_); ++node) {
      values[node] = (values[node] + dot(node, rows_[node].low, node, values)) / *at(node, node);
    }
  }

  /// Turns what enters at each node into its mean visits.
  void solve_transposed(std::vector<Number>& values) const {
    for (int node = static_cast<int>(rows_.size()) - 1; node >= 0; --node) {
      const int low = rows_[node].low;
      values[node] /= *at(node, node);
      add_scaled(&values[low], values[node], at(node, low), node - low);
    }
    for (int node = 0; node < std::ssize(rows_); ++node) {
      add_scaled(&values[node] + 1, values[node], at(node, node) + 1, rows_[node].high - node);
    }
  }

 private:
  /// Below the diagonal are chances, on it the pivot, and above it the multiples of higher rows.
  struct Row {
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

  void eliminate_higher_nodes(int node, std::vector<Number>& work) {
    Row& row = rows_[node];
    for (int higher = row.high; higher > node; --higher) {
      if (work[higher] == 0) continue;
      const Row& other = rows_[higher];
      work[higher] /= *at(higher, higher);
      add_scaled(&work[other.low], work[higher], at(higher, other.low), higher - other.low);
      row.exit += work[higher] * other.exit;
      row.low = std::min(row.low, other.low);
    }
  }

  std::vector<Row> rows_;
  std::vector<Number> entries_;
};

}  // namespace chutes
