// The fast engine for races, house rules and large boards, where each piece carries the number of its game.
#include <variant>

#include "sim/byte_board.h"
#include "sim/pools.h"

namespace chutes {
namespace {

/// What moves one seat's pieces.
class Seat {
 public:
  Seat(const Game& game, std::uint64_t pieces, const Control& control) : game_(&game) {
    if (fits_in_bytes(game)) {
      board_ = byte_board(game);
    } else {
      board_.emplace<StateTable>(game, pieces, control);
    }
  }

  [[nodiscard]] Marks marks() const {
    return std::holds_alternative<ByteBoard>(board_) ? Marks::kDistances : Marks::kOutcomes;
  }

  void play(const Job& job, RollStream& stream, std::size_t games, Journeys& journeys) const {
    if (const auto* table = std::get_if<StateTable>(&board_))
      return play_table_pool(job, *table, stream, games, journeys);
    const auto& board = std::get<ByteBoard>(board_);
    play_byte_pool(job, board, starting_byte(*game_, board), stream, games, journeys);
  }

 private:
  std::variant<ByteBoard, StateTable> board_;
  const Game* game_;
};

}  // namespace

BlockPlayer pool_engine(const Job& job) {
  const std::uint64_t pieces = job.options->games * job.lineup->seats();
  const auto seats = std::make_shared<const BySeat<Seat>>(
      *job.lineup,
      [&](const Game& game, std::size_t /*number*/) { return Seat(game, pieces, *job.control); });
  return [job, seats](std::uint64_t block, std::size_t games, Tally& tally) {
    std::vector<RollStream> streams;
    streams.reserve(job.lineup->seats());
    for (int seat = 0; seat < job.lineup->seats(); ++seat)
      streams.push_back(job.stream(dice_of(job.lineup->game(seat)), seat, block, (*seats)[seat].marks()));
    const auto play = [&](int seat, std::size_t pool, Journeys& journeys) {
      (*seats)[seat].play(job, streams[seat], pool, journeys);
    };
    play_pools(job, games, play, tally);
  };
}

}  // namespace chutes
