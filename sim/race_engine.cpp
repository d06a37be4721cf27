// Plays whole races one at a time, by the code that `play` uses: for the reference engine, and for boards too
// large for a RaceTable.
#include "sim/race_recorder.h"
#include "sim/roll_stream.h"

namespace chutes {
namespace {

template <class Source>
void play_races(const Job& job, std::vector<Source> dice, std::size_t games, Tally& tally) {
  const Match fresh(*job.lineup, Until::kAll, job.options->max_rolls);
  if (!job.lineup->captures() && job.lineup->own().status() == Status::kUnsolvable) tally.stuck += games;
  Match match = fresh;
  RaceRecorder recorder(job, tally);
  for (std::size_t game = 0; game < games; ++game) {
    match = fresh;
    recorder.play(match, [&](int seat) { match.take(dice[seat].roll()); });
  }
}

}  // namespace

BlockPlayer race_engine(const Job& job) {
  return [job](std::uint64_t block, std::size_t games, Tally& tally) {
    if (job.options->engine == Engine::kReference) return play_races(job, job.cups(block), games, tally);
    const std::vector<RollStream> streams = job.streams(block);
    play_races(job, std::vector<RollQueue>(streams.begin(), streams.end()), games, tally);
  };
}

}  // namespace chutes
