// The fast engine on small boards, where a piece's square is one byte. In a game of one piece and no
// sixes the pieces need no numbers: all roll in step, so those that finish at each step are the histogram.
#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <bit>

#include "game/states.h"
#include "sim/engines.h"
#include "sim/mover.h"

namespace chutes {
namespace {

/// The highest square plus roll at which a piece moves, less the least roll.
Square last_target(const Game& game) {
  Square target = game.board().squares() - 1 + (game.rules().dice * game.rules().die.faces());
  while (game.destination(target) == Game::kStays) --target;
  return target - game.rules().dice;
}

void play_block(const Job& job, const ByteBoard& board, RollStream& stream, std::size_t games, Tally& tally) {
  const Kernels kernels = best_kernels();
  const auto memory = hwy::AllocateAligned<std::uint8_t>((kRound * kMostPieces) + whole_rows(games));
  if (!memory) throw std::bad_alloc();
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

class ByteMover final : public Mover {
 public:
  ByteMover(const Game& game, const Kernels& kernels)
      : board_(byte_board(game)),
        start_(game.stuck(game.start()) ? ByteBoard::kStuck : game.rules().start),
        kernels_(kernels) {}

  [[nodiscard]] Marks marks() const override {
    const auto on = [](std::uint8_t square, std::uint8_t began_on) {
      return std::bit_cast<PackedPiece>(BytePiece{.began_on = began_on, .square = square});
    };
    return {on(start_, start_), on(ByteBoard::kFinished, 0), on(ByteBoard::kStuck, 0)};
  }

  void roll(RollStream& stream, std::size_t steps, std::span<PackedPiece> pieces, std::uint8_t* rolls,
            std::uint64_t* /*more_turns*/) const override {
    const std::size_t count = whole_rows(pieces.size());
    stream.fill(std::span(rolls, kRound * count));
    kernels_.move_counting(board_, rolls, steps, pieces.data(), count);
  }

 private:
  ByteBoard board_;
  std::uint8_t start_;
  Kernels kernels_;
};

}  // namespace

ByteBoard byte_board(const Game& game) {
  ByteBoard board;
  board.cancels = game.rules().sixes == Sixes::kCancel;
  if (game.six() != 0) board.six = static_cast<std::uint8_t>(game.six() - game.rules().dice);
  board.last_target = static_cast<std::uint8_t>(last_target(game));
  for (Square target = 0; target <= board.last_target; ++target) {
    const Square to = game.destination(target + game.rules().dice);
    const bool stuck = !board.cancels && game.stuck(to);
    board.landing[target] = stuck ? ByteBoard::kStuck : static_cast<std::uint8_t>(to);
    if (to == game.board().squares()) board.landing[target] = ByteBoard::kFinished;
  }
  for (std::size_t at = 0; at < board.chained.size(); ++at) {
    const bool begins_half = at % 128 < ByteBoard::kChunk;
    board.chained[at] = board.landing[at] ^ (begins_half ? 0U : board.landing[at - ByteBoard::kChunk]);
  }
  return board;
}

bool fits_in_bytes(const Game& game) {
  if (!game.states().keep_to(kPlainRules.with({Rule::kSixesAgain, Rule::kSixesCancel}))) return false;
  const bool square_tells_stuck = game.rules().sixes != Sixes::kCancel || game.status() == Status::kCertain;
  return square_tells_stuck && game.board().squares() <= ByteBoard::kFinished &&
         Dice(game.rules()).range() <= ByteBoard::kNoSix && last_target(game) < ByteBoard::kFinished;
}

bool suits_byte_engine(const Lineup& lineup) {
  return lineup.seats() == 1 && lineup.own().states().keep_to(kPlainRules) && fits_in_bytes(lineup.own());
}

std::unique_ptr<Mover> byte_mover(const Game& game, const Kernels& kernels) {
  return std::make_unique<ByteMover>(game, kernels);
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
