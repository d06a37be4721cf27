// The engine to read: one game at a time, straight from the rules. It asks Game only who is stuck.
#include "game/states.h"
#include "sim/dice_cup.h"
#include "sim/outcomes.h"

namespace chutes {

Outcome play_piece(const Job& job, const Game& game, DiceCup& cup) {
  const std::uint64_t max_rolls = job.options->max_rolls;
  const Rules& rules = game.rules();
  Outcome outcome;
  Piece piece = starting_piece(rules);
  while (!game.stuck(game.states().number_of(piece))) {
    if (outcome.rolls == max_rolls) return outcome;
    job.check_in_after(outcome.rolls);
    const Advance made = advance({&game.board()}, rules, piece, cup.roll());
    piece = made.piece;
    ++outcome.rolls;
    outcome.turns += made.turns;
    if (piece.square == goal_of(game.board(), rules))
      return {outcome.rolls, outcome.turns, Ending::kFinished};
  }
  outcome.ending = Ending::kStuck;
  return outcome;
}

std::vector<DiceCup> cups_for(const Job& job, std::uint64_t block) {
  std::vector<DiceCup> cups;
  cups.reserve(job.lineup->seats());
  for (int seat = 0; seat < job.lineup->seats(); ++seat) {
    cups.emplace_back(job.lineup->game(seat).rules(), job.key(seat, block));
  }
  return cups;
}

BlockPlayer reference_engine(const Job& job) {
  return [job](std::uint64_t block, std::size_t games, Tally& tally) {
    std::vector<DiceCup> cups = cups_for(job, block);
    const auto play = [&](int seat, std::size_t pool, Outcomes& outcomes) {
      for (std::size_t game = 0; game < pool; ++game)
        outcomes.set(game, play_piece(job, job.lineup->game(seat), cups[seat]));
    };
    play_pools(job, games, play, tally);
  };
}

}  // namespace chutes
