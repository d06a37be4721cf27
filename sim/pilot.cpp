#include <algorithm>

#include "sim/engines.h"
#include "sim/roll_stream.h"

namespace chutes {

Pilot play_pilot(const Game& game, std::uint64_t max_rolls) {
  constexpr std::uint64_t kMostRolls = 1 << 20;
  if (game.status() == Status::kUnsolvable) return {};
  RollStream stream(dice_of(game), {0, Purpose::kPilot});
  std::array<std::uint16_t, 3 * kRow> rolls{};
  State state = game.start();
  std::uint64_t games = 0;
  std::uint64_t rolled = 0;
  std::uint64_t longest = 0;
  for (std::uint64_t began = 0; games < Pilot::kGames && rolled < kMostRolls; ++rolled) {
    if (rolled % rolls.size() == 0) stream.fill(rolls);
    state = game.step(state, Outcome{rolls[rolled % rolls.size()]}).to;
    longest = std::max(longest, rolled + 1 - began);
    if (state == game.finish() || game.stuck(state) || rolled + 1 - began == max_rolls) {
      ++games;
      began = rolled + 1;
      state = game.start();
    }
  }
  return {rolled / std::max<std::uint64_t>(games, 1), longest};
}

}  // namespace chutes
