// The rolls of races in lanes, where each lane's mover may throw another die.
#pragma once

#include "sim/engines.h"
#include "sim/race_table.h"
#include "sim/roll_stream.h"

namespace chutes {

class LaneRolls {
 public:
  LaneRolls(const Job& job, const RaceTable& table, std::uint64_t block) {
    const Lineup& lineup = *job.lineup;
    for (std::size_t game = 0; game < lineup.games(); ++game) {
      const Dice& dice = dice_of(lineup.numbered_game(game));
      if (game > 0 && *dice.die == die_of(lineup.numbered_game(game - 1))) continue;
      // The streams of seats are those of release 1.1.0's races, which a checkpoint may hold.
      cups_.push_back({RollQueue(job.stream(dice, kMaxPlayers + static_cast<int>(game), block)),
                       table.first_row_of(game)});
    }
  }

  /// For each lane in use.
  const std::uint16_t* next(const RaceLanes& lanes) {
    const std::span<std::uint16_t> rolls = cups_.front().rolls.take(lanes.in_use);
    const RaceLanes::Field& movers = lanes.slots[0].piece;
    const std::uint32_t row_bits = lanes.words.row_mask() << PieceWords::kRowShift;
    for (Cup& cup : std::span(cups_).subspan(1)) {
      const std::span<const std::uint16_t> own = cup.rolls.take(lanes.in_use);
      const auto least = static_cast<std::int32_t>(cup.first_row << PieceWords::kRowShift);
      for (std::size_t lane = 0; lane < rolls.size(); ++lane) {
        const auto is_its_own = static_cast<std::uint16_t>(
            static_cast<std::int32_t>(movers[lane] & row_bits) >= least ? UINT16_MAX : 0);
        rolls[lane] ^= (rolls[lane] ^ own[lane]) & is_its_own;
      }
    }
    return rolls.data();
  }

  /// One at a time, for a piece in this row.
  Outcome roll(std::uint32_t row) {
    return std::prev(std::ranges::upper_bound(cups_, row, {}, &Cup::first_row))->rolls.roll();
  }

 private:
  /// It serves the games from that row up to the next cup's.
  struct Cup {
    RollQueue rolls;
    std::uint32_t first_row;
  };

  std::vector<Cup> cups_;
};

}  // namespace chutes
