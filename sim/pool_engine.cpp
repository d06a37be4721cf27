// The fast engine for races, house rules and large boards. A pool of numbered pieces rolls in step, and each
// carries the number of its game.
#include <bit>
#include <numeric>

#include "sim/engines.h"
#include "sim/mover.h"

namespace chutes {
namespace {

class Pool {
 public:
  explicit Pool(const Job& job)
      : max_rolls_(job.options->max_rolls), counts_turns_(!job.lineup->own().turns_are_rolls()) {}

  void play(const Mover& mover, RollStream& stream, std::span<Outcome> outcomes) {
    const Mover::Marks marks = mover.marks();
    std::size_t playing = outcomes.size();
    std::fill_n(pieces_.begin(), whole_rows(playing), marks.start);
    std::iota(games_.begin(), games_.begin() + static_cast<std::ptrdiff_t>(playing), 0);
    if (counts_turns_) std::fill_n(turns_.begin(), playing, 0);

    for (std::uint64_t rolled = 0; playing > 0 && rolled < max_rolls_; rolled += kRound) {
      const std::size_t steps = std::min<std::uint64_t>(kRound, max_rolls_ - rolled);
      for (std::size_t first = 0; first < playing; first += kAtOnce) {
        mover.roll(stream, steps, std::span(pieces_).subspan(first, std::min(kAtOnce, playing - first)),
                   rolls_.data(), &turns_[first]);
      }
      playing = counts_turns_ ? drop_ended<true>(playing, rolled, marks, outcomes.data())
                              : drop_ended<false>(playing, rolled, marks, outcomes.data());
    }
    for (std::size_t at = 0; at < playing; ++at) {
      outcomes[at] = {max_rolls_, counts_turns_ ? turns_[at] : max_rolls_, Ending::kCut, games_[at]};
    }
  }

 private:
  /// Few enough that their rolls stay in the first-level cache.
  static constexpr std::size_t kAtOnce = 512;

  /// From the top down, so that the last piece, which fills each gap, is one still playing. Outcomes fill
  /// the places that the pool gives up.
  template <bool kCountsTurns>
  std::size_t drop_ended(std::size_t playing, std::uint64_t rolled, Mover::Marks marks, Outcome* outcomes) {
    for (std::size_t at = 0; kCountsTurns && at < playing; ++at)
      turns_[at] += (pieces_[at] & kCountsMask) / kOneTurn;
    for (std::size_t end = whole_rows(playing); end > 0; end -= kRow) {
      std::uint64_t ended = kernels_.at_least(&pieces_[end - kRow], marks.finished);
      if (playing < end) ended &= ~std::uint64_t{0} << (end - playing);
      for (; ended != 0; ended &= ended - 1) {
        const std::size_t at = end - 1 - std::countr_zero(ended);
        const std::uint64_t rolls = rolled + (pieces_[at] % kOneTurn);
        outcomes[--playing] = {rolls, kCountsTurns ? turns_[at] : rolls,
                               pieces_[at] < marks.stuck ? Ending::kFinished : Ending::kStuck, games_[at]};
        pieces_[at] = pieces_[playing];
        games_[at] = games_[playing];
        if (kCountsTurns) turns_[at] = turns_[playing];
      }
    }
    return playing;
  }

  alignas(kRow) std::array<std::uint8_t, kRound * kAtOnce> rolls_{};
  std::array<PackedPiece, kPoolGames> pieces_{};
  std::array<std::uint16_t, kPoolGames> games_{};
  std::array<std::uint64_t, kPoolGames> turns_{};
  std::uint64_t max_rolls_;
  bool counts_turns_;
  Kernels kernels_ = best_kernels();
};

/// What moves one seat's pieces.
struct Seat {
  Seat(const Game& game, std::uint64_t pieces)
      : dice(game.rules()), mover(fits_in_bytes(game) ? byte_mover(game) : table_mover(game, pieces)) {}

  Dice dice;
  std::unique_ptr<Mover> mover;
};

}  // namespace

BlockPlayer pool_engine(const Job& job) {
  const std::uint64_t pieces = job.options->games * job.lineup->seats();
  const auto seats = std::make_shared<const BySeat<Seat>>(
      *job.lineup, [&](const Game& game, std::size_t /*number*/) { return Seat(game, pieces); });
  return [job, seats](std::uint64_t block, std::size_t games, Tally& tally) {
    std::vector<RollStream> streams;
    streams.reserve(job.lineup->seats());
    for (int seat = 0; seat < job.lineup->seats(); ++seat) {
      streams.emplace_back((*seats)[seat].dice, job.key(seat, block));
    }
    const auto pool = std::make_unique<Pool>(job);
    const auto play = [&](int seat, std::span<Outcome> outcomes) {
      pool->play(*(*seats)[seat].mover, streams[seat], outcomes);
    };
    play_pools(job, games, play, tally);
  };
}

}  // namespace chutes
