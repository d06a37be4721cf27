#include "sim/pools.h"

namespace chutes {
namespace {

class BytePool {
 public:
  void play(const Job& job, const ByteBoard& board, std::uint8_t start, RollStream& stream, std::size_t games,
            Journeys& journeys) {
    has_sixes_ = board.six != ByteBoard::kNoSix;
    line_up(start, games);
    std::uint64_t rolled = 0;
    for (; pieces_.playing > 0 && rolled < job.options->max_rolls; rolled += kRound) {
      job.check_in_after(rolled);
      if (has_sixes_ && rolled > 0 && rolled % kRollsInAByte == 0) carry_extra_rolls(rolled);
      move(board, stream, job.steps_after(rolled));
      const bool are_short = rolled + kRound < (has_sixes_ ? kRollsInAByte : Journeys::kApart);
      if (!are_short) {
        record_any(rolled, journeys);
      } else {
        has_sixes_ ? record_short<true>(rolled, journeys) : record_short<false>(rolled, journeys);
      }
    }
    for (std::size_t at = 0; at < pieces_.playing; ++at) {
      const std::size_t game = pieces_.tags[at] / kTagsAGame;
      const std::uint64_t cap = job.options->max_rolls;
      journeys.set(game, {cap, turns_of(game, cap, pieces_.extra_rolls[at]), Ending::kCut});
    }
  }

 private:
  static constexpr std::uint64_t kRollsInAByte = 255 / kRound * kRound;

  void line_up(std::uint8_t start, std::size_t games) {
    has_carried_ = false;
    pieces_.playing = games;
    for (std::uint16_t tag = 0; std::uint16_t& own : std::span(pieces_.tags).first(games))
      own = std::exchange(tag, tag + kTagsAGame);
    for (auto* column : {&pieces_.squares, &pieces_.began_on})
      std::fill_n(column->begin(), whole_rows(games), start);
    for (auto* column : {&pieces_.extra_rolls, &pieces_.sixes})
      std::fill_n(column->begin(), whole_rows(games), 0);
  }

  /// The last row is filled with stuck pieces, which then come last among the ended.
  void move(const ByteBoard& board, RollStream& stream, std::size_t steps) {
    const std::size_t playing = std::exchange(pieces_.playing, 0);
    const std::size_t padding = whole_rows(playing) - playing;
    std::fill_n(&pieces_.squares[playing], padding, ByteBoard::kStuck);
    if (board.cancels) std::fill_n(&pieces_.began_on[playing], padding, ByteBoard::kStuck);
    pieces_.ended = 0;
    for (std::size_t first = 0; first < playing; first += kMostPieces)
      stream.kernels().move_numbered(board, stream.round_for(playing - first, steps), first, pieces_);
    pieces_.ended -= padding;
  }

  void carry_extra_rolls(std::uint64_t rolled) {
    has_carried_ = true;
    for (std::size_t at = 0; at < pieces_.playing; ++at) {
      std::uint64_t& carried = carried_[pieces_.tags[at] / kTagsAGame];
      carried = (rolled == kRollsInAByte ? 0 : carried) + std::exchange(pieces_.extra_rolls[at], 0);
    }
  }

  [[nodiscard]] std::uint64_t turns_of(std::size_t game, std::uint64_t rolls,
                                       std::uint8_t extra_rolls) const {
    return has_sixes_ ? rolls - extra_rolls - (has_carried_ ? carried_[game] : 0) : rolls;
  }

  template <bool kHasSixes>
  void record_short(std::uint64_t rolled, Journeys& journeys) const {
    for (std::size_t at = 0, ended = pieces_.ended; at < ended; ++at) {
      const unsigned game = pieces_.ended_tags[at] / kTagsAGame;
      const unsigned last_rolls = pieces_.ended_tags[at] % kTagsAGame;
      const auto rolls = static_cast<Length>(last_rolls == 0 ? kNeverFinishes : rolled + last_rolls);
      const int extra_rolls = kHasSixes && last_rolls > 0 ? pieces_.ended_extra_rolls[at] : 0;
      if (kHasSixes) journeys.set_rolls(game, rolls);
      journeys.set_turns(game, static_cast<Length>(rolls - extra_rolls));
    }
  }

  void record_any(std::uint64_t rolled, Journeys& journeys) const {
    for (std::size_t at = 0; at < pieces_.ended; ++at) {
      const unsigned game = pieces_.ended_tags[at] / kTagsAGame;
      const std::uint64_t rolls = rolled + (pieces_.ended_tags[at] % kTagsAGame);
      journeys.set(game, {rolls, turns_of(game, rolls, pieces_.ended_extra_rolls[at]),
                          rolls == rolled ? Ending::kStuck : Ending::kFinished});
    }
  }

  NumberedPieces pieces_{};
  std::array<std::uint64_t, kPoolGames>
      carried_{};  ///< by game: extra rolls that no longer fit in their byte
  bool has_carried_ = false;
  bool has_sixes_ = false;
};

}  // namespace

void play_byte_pool(const Job& job, const ByteBoard& board, std::uint8_t start, RollStream& stream,
                    std::size_t games, Journeys& journeys) {
  thread_local const auto pool = std::make_unique<BytePool>();
  pool->play(job, board, start, stream, games, journeys);
}

}  // namespace chutes
