// The engine to read: one game at a time, a step at a time.
#include "sim/journeys.h"

namespace chutes {

Journey play_piece(const Job& job, const Game& game, DiceCup& cup) {
  Journey journey;
  for (State state = game.start(); !game.stuck(state);) {
    if (journey.rolls == job.options->max_rolls) return journey;
    job.check_in_after(journey.rolls);
    const Step step = game.step(state, cup.roll());
    state = step.to;
    ++journey.rolls;
    journey.turns += step.turns;
    if (state == game.finish()) return {journey.rolls, journey.turns, Ending::kFinished};
  }
  return {journey.rolls, journey.turns, Ending::kStuck};
}

BlockPlayer reference_engine(const Job& job) {
  return [job](std::uint64_t block, std::size_t games, Tally& tally) {
    std::vector<DiceCup> cups = job.cups(block);
    const auto play = [&](int seat, std::size_t pool, Journeys& journeys) {
      for (std::size_t game = 0; game < pool; ++game)
        journeys.set(game, play_piece(job, job.lineup->game(seat), cups[seat]));
    };
    play_pools(job, games, play, tally);
  };
}

}  // namespace chutes
