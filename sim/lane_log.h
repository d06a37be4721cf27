// Counts what the player throws in each lane of the race kernel.
#pragma once

#include "sim/race_log.h"
#include "sim/race_table.h"

namespace chutes {

class LaneLog {
 public:
  LaneLog(const RaceTable& table, RaceLog& log)
      : words_(table.words()),
        first_entry_(table.first_row_of(0) * words_.columns),
        entries_((table.first_row_of(1) * words_.columns) - first_entry_),
        thrown_(RaceLanes::kLanes * words_.columns),
        log_(&log) {}

  /// Call it after each step, with the rolls of the lanes that are racing.
  void count(const RaceLanes& lanes, std::span<const std::uint16_t> rolls) {
    log_->steps += rolls.size();
    for (std::size_t lane = 0; lane < rolls.size(); ++lane) {
      const std::uint32_t entry = lanes.entry[lane];
      const auto is_own = static_cast<std::uint32_t>(entry - first_entry_ < entries_);
      row_of(lane)[rolls[lane]] += is_own & words_.entries[entry] & PieceWords::kIsARoll;
    }
  }

  void end_race(std::size_t lane, bool won) {
    log_->won.push_back(won ? 1 : 0);
    log_->thrown.insert(log_->thrown.end(), row_of(lane).begin(), row_of(lane).end());
    std::ranges::fill(row_of(lane), 0);
  }

  void move_race(std::size_t from, std::size_t to) { std::ranges::copy(row_of(from), row_of(to).begin()); }

 private:
  std::span<std::uint16_t> row_of(std::size_t lane) {
    return {&thrown_[lane * words_.columns], words_.columns};
  }

  PieceWords words_;
  std::uint32_t first_entry_;  ///< these two mark out the player's part of the table
  std::uint32_t entries_;
  std::vector<std::uint16_t> thrown_;  ///< by lane and outcome
  RaceLog* log_;
};

}  // namespace chutes
