// Plays whole races, with all the pieces on one board, as captures and changes of leader need.

#include "game/states.h"
#include "sim/dice_cup.h"
#include "sim/race_recorder.h"
#include "sim/roll_stream.h"

namespace chutes {
namespace {

template <class Roll>
void play_races(const Job& job, std::size_t games, Tally& tally, Roll roll) {
  const Match fresh(*job.lineup, Until::kAll, job.options->max_rolls);
  Match match = fresh;
  RaceRecorder recorder(job, tally);
  for (std::size_t game = 0; game < games; ++game) {
    match = fresh;
    recorder.play(match, roll);
  }
}

/// A game's strides, by state and roll; a large game works each out when it is needed.
class Strides {
 public:
  static std::size_t entries_for(const Game& game) {
    constexpr std::size_t kMostEntries = 1 << 20;
    const std::size_t entries = static_cast<std::size_t>(game.finish()) * Dice(game.rules()).range();
    return entries <= kMostEntries ? entries : 0;
  }

  explicit Strides(const Game& game)
      : game_(&game), dice_(game.rules()), range_(dice_.range()), table_(entries_for(game)) {
    for (std::size_t at = 0; at < table_.size(); ++at) {
      const auto state = static_cast<State>(at / range_);
      if (!game.stuck(state)) table_[at] = by_rule(state, static_cast<int>(at % range_));
    }
  }

  [[nodiscard]] const Dice& dice() const { return dice_; }
  /// `roll` is counted from the least.
  [[nodiscard]] Stride at(State state, int roll) const {
    return table_.empty() ? by_rule(state, roll) : table_[(state * range_) + roll];
  }

 private:
  [[nodiscard]] Stride by_rule(State state, int roll) const {
    return stride_of(*game_, game_->step(state, roll + dice_.count));
  }

  const Game* game_;
  Dice dice_;
  std::size_t range_;
  std::vector<Stride> table_;
};

BlockPlayer fast_races(const Job& job) {
  const auto strides =
      std::make_shared<const BySeat<Strides>>(*job.lineup, [&](const Game& game, std::size_t /*number*/) {
        job.check_in();
        return Strides(game);
      });
  return [job, strides](std::uint64_t block, std::size_t games, Tally& tally) {
    std::vector<RollQueue> rolls;
    rolls.reserve(job.lineup->seats());
    for (int seat = 0; seat < job.lineup->seats(); ++seat)
      rolls.emplace_back(RollStream((*strides)[seat].dice(), job.key(seat, block)));
    play_races(job, games, tally, [&](Match& match) {
      const int seat = match.seat();
      match.take((*strides)[seat].at(match.state(seat), rolls[seat].next()));
    });
  };
}

BlockPlayer reference_races(const Job& job) {
  return [job](std::uint64_t block, std::size_t games, Tally& tally) {
    std::vector<DiceCup> cups = cups_for(job, block);
    play_races(job, games, tally, [&](Match& match) { match.play(cups[match.seat()].roll()); });
  };
}

}  // namespace

BlockPlayer race_engine(const Job& job) {
  return job.options->engine == Engine::kFast ? fast_races(job) : reference_races(job);
}

double stride_table_bytes(const Game& game) {
  return static_cast<double>(sizeof(Stride) * Strides::entries_for(game));
}

}  // namespace chutes
