// Removes most nodes of a chain in one pass from the top, which leaves the chain as seen on the kept
// nodes alone. Like Skyline it never subtracts, and it keeps no row beyond the block in hand.
#pragma once

#include "analysis/exact/skyline.h"

namespace chutes {

template <class Number>
class Sweep {
 public:
  /// What `shape` and `chances` view must outlive it.
  Sweep(const Shape& shape, std::span<const Number> chances, SweepPlan plan, const Control& control)
      : shape_(shape), chances_(chances), plan_(std::move(plan)), stay_(shape.size()) {
    first_.reserve(plan_.kept.size() + 1);
    first_.push_back(0);
    Block block{.column_of = std::vector<int>(plan_.kept.size() + 1, kNoColumn)};
    Pacer pacer(control, "squares", shape.size());
    for (; block.begin < shape.size(); block.begin = block.end) {
      block.end = std::min(block.begin + plan_.block, shape.size());
      reduce(block, control, pacer);
    }
  }

  /// Of the reduced chain.
  [[nodiscard]] double bytes() const { return edge_bytes(to_.size()); }
  [[nodiscard]] Shape reduced_shape() const { return {first_, to_}; }
  [[nodiscard]] std::span<const Number> reduced_chances() const { return reduced_chances_; }

  /// As Skyline::solve; `solve_reduced` does that for the reduced chain.
  template <class Solve>
  void solve(std::vector<Number>& values, Pacer& pacer, Solve solve_reduced) const {
    std::vector<Number> known(values.size());
    const auto sweep_down = [&] {
      for (auto node = plan_.swept.rbegin(); node != plan_.swept.rend(); ++node) {
        pacer.count(shape_.edges_of(*node), 0);
        known[*node] = 0;
        known[*node] = gather(*node, values[*node], known) * stay_[*node];
      }
    };
    sweep_down();
    std::vector<Number> reduced(plan_.kept.size() + 2);
    for (std::size_t at = 0; const int node : plan_.kept) reduced[at++] = gather(node, values[node], known);
    solve_reduced(reduced);
    for (std::size_t at = 0; const int node : plan_.kept) known[node] = reduced[at++];
    sweep_down();
    values = std::move(known);
  }

  template <class Solve>
  void solve_transposed(std::vector<Number>& values, Pacer& pacer, Solve solve_reduced) const {
    const auto sweep_up = [&](std::vector<Number>& inflow) {
      for (const int node : plan_.swept) {
        pacer.count(shape_.edges_of(node), 0);
        const Number visits = inflow[node] * stay_[node];
        scatter(node, visits, inflow);
        inflow[node] = visits;
      }
    };
    std::vector<Number> inflow = values;
    sweep_up(inflow);
    std::vector<Number> reduced(plan_.kept.size() + 2);
    for (std::size_t at = 0; const int node : plan_.kept) reduced[at++] = inflow[node];
    solve_reduced(reduced);
    for (std::size_t at = 0; const int node : plan_.kept) scatter(node, reduced[at++], values);
    sweep_up(values);
    for (std::size_t at = 0; const int node : plan_.kept) values[node] = reduced[at++];
    values[shape_.size()] = values[shape_.size() + 1] = 0;
  }

 private:
  static constexpr int kNoColumn = -1;

  /// A row for each node of the block: the chance that each column is the first kept node that it reaches.
  struct Block {
    int begin = 0;
    int end = 0;
    std::vector<int> column_of;  ///< by kept node
    std::vector<int> columns;    ///< kept nodes
    std::vector<Number> rows;

    Number* row(int node) { return rows.data() + ((node - begin) * columns.size()); }
  };

  [[nodiscard]] double edge_bytes(std::size_t edges) const {
    return static_cast<double>(edges) * (sizeof(Number) + sizeof(int));
  }

  [[nodiscard]] Number gather(int node, Number sum, const std::vector<Number>& values) const {
    // Backwards, so that the value last computed, a short roll away, is the last one needed.
    for (std::size_t edge = shape_.first[node + 1]; edge-- > shape_.first[node];) {
      sum += chances_[edge] * values[shape_.to[edge]];
    }
    return sum;
  }

  void scatter(int node, const Number& visits, std::vector<Number>& inflow) const {
    for (std::size_t edge = shape_.first[node]; edge < shape_.first[node + 1]; ++edge) {
      inflow[shape_.to[edge]] += visits * chances_[edge];
    }
  }

  void choose_columns(Block& block) const {
    for (const int kept : block.columns) block.column_of[kept] = kNoColumn;
    block.columns.clear();
    const auto add = [&](int kept) {
      if (kept == SweepPlan::kSwept || block.column_of[kept] != kNoColumn) return;
      block.column_of[kept] = static_cast<int>(block.columns.size());
      block.columns.push_back(kept);
    };
    if (plan_.block >= shape_.size()) {
      block.columns.reserve(block.column_of.size());
      for (int kept = 0; kept < std::ssize(block.column_of); ++kept) add(kept);
      return;
    }
    for (std::size_t edge = shape_.first[block.begin]; edge < shape_.first[block.end]; ++edge) {
      add(plan_.kept_as[shape_.to[edge]]);
    }
  }

  void fill_row(Block& block, int node, const Number& scale, Pacer& pacer) const {
    pacer.count(shape_.edges_of(node) * block.columns.size(), block.begin);
    Number* const row = block.row(node);
    for (std::size_t edge = shape_.first[node + 1]; edge-- > shape_.first[node];) {
      const int to = shape_.to[edge];
      if (plan_.kept_as[to] != SweepPlan::kSwept) {
        row[block.column_of[plan_.kept_as[to]]] += chances_[edge] * scale;
      } else if (to != node) {
        add_scaled<Number>(row, chances_[edge] * scale, block.row(to), block.columns.size());
      }
    }
  }

  void reduce(Block& block, const Control& control, Pacer& pacer) {
    choose_columns(block);
    const std::size_t entries = (block.end - block.begin) * block.columns.size();
    const auto kept_rows =
        static_cast<std::size_t>(std::ranges::lower_bound(plan_.kept, block.end) - plan_.kept.begin()) + 1 -
        first_.size();
    // A vector that grows holds its old entries and its new room at once.
    const double reduced_bytes = 2 * edge_bytes(to_.size() + (kept_rows * block.columns.size()));
    require_memory(control, (static_cast<double>(entries) * sizeof(Number)) + reduced_bytes,
                   "solving a board with so many jumps");
    block.rows.assign(entries, Number(0));
    for (int node = block.end - 1; node >= block.begin; --node) {
      if (plan_.kept_as[node] != SweepPlan::kSwept) continue;
      Number leaves = 0;
      for (std::size_t edge = shape_.first[node]; edge < shape_.first[node + 1]; ++edge) {
        if (shape_.to[edge] != node) leaves += chances_[edge];
      }
      stay_[node] = 1 / leaves;
      fill_row(block, node, stay_[node], pacer);
    }
    for (std::size_t next = first_.size() - 1; next < plan_.kept.size() && plan_.kept[next] < block.end;
         ++next) {
      fill_row(block, plan_.kept[next], Number(1), pacer);
      const Number* chance = block.row(plan_.kept[next]);
      for (const int column : block.columns) {
        if (*chance != 0) {
          to_.push_back(column);
          reduced_chances_.push_back(*chance);
        }
        ++chance;
      }
      first_.push_back(to_.size());
    }
  }

  Shape shape_;
  std::span<const Number> chances_;
  SweepPlan plan_;
  std::vector<Number> stay_;  ///< the mean visits to a swept node before the piece leaves it
  std::vector<std::size_t> first_;
  std::vector<int> to_;
  std::vector<Number> reduced_chances_;
};

}  // namespace chutes
