// The fast engine for one piece under plain rules, on a board whose squares fit in bytes.
#include "game/states.h"
#include "sim/byte_board.h"
#include "sim/byte_herd.h"
#include "sim/engines.h"

namespace chutes {
namespace {

void play_block(const Job& job, const ByteBoard& board, RollStream& stream, std::size_t games, Tally& tally) {
  ByteHerd herd(board, games);
  herd.add(starting_byte(job.lineup->own(), board), games);
  tally.games += games;
  for (std::uint64_t rolled = 0; herd.size() > 0 && rolled < job.options->max_rolls; rolled += kRound) {
    job.check_in_after(rolled);
    const std::size_t steps = job.steps_after(rolled);
    const std::size_t were_playing = herd.size();
    const ByteHerd::Finishes finishes = herd.roll(stream, steps);
    for (std::size_t step = 0; step < steps; ++step) {
      job.count(tally.rolls, rolled + step + 1, finishes[step] - (step == 0 ? 0 : finishes[step - 1]));
    }
    tally.stuck += were_playing - herd.size() - finishes[steps - 1];
  }
  tally.cut += herd.size();
}

}  // namespace

bool suits_byte_engine(const Lineup& lineup) {
  return lineup.seats() == 1 && states_of(lineup.own()).keep_to(kPlainRules.with({Rule::kAnyFaces})) &&
         fits_in_bytes(lineup.own());
}

BlockPlayer byte_engine(const Job& job) {
  return [job, board = byte_board(job.lineup->own())](std::uint64_t block, std::size_t games, Tally& tally) {
    RollStream stream = job.streams(block, Marks::kDistances).front();
    play_block(job, board, stream, games, tally);
  };
}

}  // namespace chutes
