// The fast engine on small boards. A game is one byte, its square, in a pool whose games all roll in
// step; so the number that finish at each step is the histogram.
#include <hwy/aligned_allocator.h>

#include <algorithm>

#include "engines.h"
#include "roll_stream.h"

namespace chutes {
namespace {

/// The highest square plus roll at which a piece moves, less the least roll.
Square last_target(const Game& game) {
  Square target = game.board().squares() - 1 + (game.rules().dice * game.rules().die.faces());
  while (game.destination(target) == Game::kStays) --target;
  return target - game.rules().dice;
}

ByteBoard byte_board(const Game& game) {
  ByteBoard board;
  board.last_target = static_cast<std::uint8_t>(last_target(game));
  for (Square target = 0; target <= board.last_target; ++target) {
    const Square to = game.destination(target + game.rules().dice);
    board.landing[target] = game.stuck(to) ? ByteBoard::kStuck : static_cast<std::uint8_t>(to);
    if (to == game.finish()) board.landing[target] = ByteBoard::kFinished;
  }
  for (std::size_t at = 0; at < board.chained.size(); ++at) {
    const bool begins_half = at % 128 < ByteBoard::kChunk;
    board.chained[at] = board.landing[at] ^ (begins_half ? 0U : board.landing[at - ByteBoard::kChunk]);
  }
  return board;
}

void play_block(const Job& job, const ByteBoard& board, RollStream& stream, std::size_t games, Tally& tally) {
  const Kernels kernels = best_kernels();
  const auto memory = hwy::AllocateAligned<std::uint8_t>((kRound * kMostPieces) + whole_rows(games));
  std::uint8_t* const rolls = memory.get();
  std::uint8_t* const pool = rolls + (kRound * kMostPieces);
  std::fill_n(pool, games, job.lineup->own().start());
  tally.games += games;

  std::size_t playing = games;
  for (std::uint64_t rolled = 0; playing > 0 && rolled < job.options->max_rolls; rolled += kRound) {
    const std::size_t steps = std::min<std::uint64_t>(kRound, job.options->max_rolls - rolled);
    const std::size_t padded = whole_rows(playing);
    std::fill(pool + playing, pool + padded, ByteBoard::kStuck);
    std::array<std::uint64_t, kRound> finished{};
    std::size_t kept = 0;
    for (std::size_t first = 0; first < padded; first += kMostPieces) {
      const std::size_t count = std::min(kMostPieces, padded - first);
      stream.fill(std::span(rolls, kRound * count));
      kept += kernels.move(board, rolls, steps, pool + first, count, pool + kept, finished.data());
    }
    for (std::size_t step = 0; step < steps; ++step) {
      job.count(tally.rolls, rolled + step + 1, finished[step] - (step == 0 ? 0 : finished[step - 1]));
    }
    tally.stuck += playing - kept - finished[steps - 1];
    playing = kept;
  }
  tally.cut += playing;
}

}  // namespace

bool fits_in_bytes(const Job& job) {
  const Game& game = job.lineup->own();
  return job.lineup->seats() == 1 && game.six() == 0 && game.board().squares() <= ByteBoard::kStuck &&
         Dice(game.rules()).fit_in_bytes() && last_target(game) < ByteBoard::kStuck;
}

BlockPlayer byte_engine(const Job& job) {
  const Game& game = job.lineup->own();
  return [job, board = byte_board(game), dice = Dice(game.rules())](std::uint64_t block, std::size_t games,
                                                                    Tally& tally) {
    RollStream stream(dice, job.key(0, block));
    play_block(job, board, stream, games, tally);
  };
}

}  // namespace chutes
