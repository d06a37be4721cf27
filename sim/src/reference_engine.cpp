// The engine to read: one game at a time, straight from the rules. It asks Game only who is stuck.
#include "dice_cup.h"
#include "engines.h"
#include "roll_rule.h"

namespace chutes {
namespace {

Outcome play_piece(const Game& game, DiceCup& cup, std::uint64_t max_rolls) {
  const Rules& rules = game.rules();
  Outcome outcome;
  Square square = rules.start;
  Square turn_began_on = square;
  int sixes = 0;
  while (!game.stuck(game.state_at(rules.sixes == Sixes::kCancel ? turn_began_on : square, sixes))) {
    if (outcome.rolls == max_rolls) return outcome;
    const int roll = cup.roll();
    ++outcome.rolls;
    const bool is_six = roll == game.six();
    if (is_six && rules.sixes == Sixes::kCancel) ++sixes;
    const bool cancelled = sixes == 3;
    square = cancelled ? turn_began_on : after_roll(game.board(), rules, square, roll);
    if (square == game.board().squares()) return {outcome.rolls, outcome.turns + 1, Ending::kFinished};
    if (!is_six || cancelled) {
      ++outcome.turns;
      turn_began_on = square;
      sixes = 0;
    }
  }
  outcome.ending = Ending::kStuck;
  return outcome;
}

}  // namespace

BlockPlayer reference_engine(const Job& job) {
  return [job](std::uint64_t block, std::size_t games, Tally& tally) {
    std::vector<DiceCup> cups;
    cups.reserve(job.lineup->seats());
    for (int seat = 0; seat < job.lineup->seats(); ++seat) {
      cups.emplace_back(job.lineup->game(seat).rules(), job.key(seat, block));
    }
    const auto play = [&](int seat, std::span<Outcome> outcomes) {
      for (std::uint16_t game = 0; Outcome & outcome : outcomes) {
        outcome = play_piece(job.lineup->game(seat), cups[seat], job.options->max_rolls);
        outcome.game = game++;
      }
    };
    play_pools(job, games, play, tally);
  };
}

}  // namespace chutes
