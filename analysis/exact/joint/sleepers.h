// Races in which both pieces are asleep. Nothing happens in them, so they lie aside until one piece wakes.
#pragma once

#include <span>
#include <vector>

#include "analysis/exact/joint/turn.h"
#include "analysis/exact/skyline.h"
#include "base/sizes.h"

namespace chutes {

class Sleepers {
 public:
  /// None will sleep for more turns of the race than these.
  explicit Sleepers(std::size_t most_turns) : due_(most_turns + 1) {}

  /// Keeps a copy of `cell`, to be added to that position once `turn` is over.
  void add(std::uint64_t turn, std::size_t position, std::span<const double> cell, double chance) {
    Due& due = due_[turn % due_.size()];
    due.positions.push_back(position);
    due.cells.insert(due.cells.end(), cell.begin(), cell.end());
    due.chance += chance;
  }

  /// Call it after every turn.
  void wake(std::uint64_t turn, CellShape shape, std::vector<double>& cells) {
    const Due due = std::exchange(due_[turn % due_.size()], {});
    const std::size_t width = shape.width();
    for (std::size_t at = 0; at < due.positions.size(); ++at)
      add_scaled(&cells[as_size(due.positions[at] * width)], 1.0, &due.cells[at * width], width);
  }

  void clear() { due_.assign(1, {}); }

  [[nodiscard]] double chance() const {
    double sum = 0;
    for (const Due& due : due_) sum += due.chance;
    return sum;
  }

  /// The numbers that it has room for.
  [[nodiscard]] std::size_t numbers() const {
    std::size_t sum = 0;
    for (const Due& due : due_) sum += due.positions.capacity() + due.cells.capacity();
    return sum;
  }

  template <Is<Sleepers> Self>
  friend auto members(Self& sleepers) {
    return std::tie(sleepers.due_);
  }

 private:
  struct Due {
    std::vector<std::uint64_t> positions;
    std::vector<double> cells;
    double chance = 0;

    template <Is<Due> Self>
    friend auto members(Self& due) {
      return std::tie(due.positions, due.cells, due.chance);
    }
  };

  std::vector<Due> due_;  ///< a ring, by turn
};

}  // namespace chutes
