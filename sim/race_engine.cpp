// Plays whole races, with all the pieces on one board, as captures and changes of leader need.
#include "sim/race_recorder.h"
#include "sim/roll_stream.h"

namespace chutes {
namespace {

/// A game's strides, by state and outcome; a large game works each out when it is needed.
class Strides {
 public:
  static std::size_t entries_for(const Game& game) {
    constexpr std::size_t kMostEntries = 1 << 20;
    const std::size_t entries = static_cast<std::size_t>(game.finish()) * dice_of(game).count();
    return entries <= kMostEntries ? entries : 0;
  }

  explicit Strides(const Game& game)
      : game_(&game), outcomes_(dice_of(game).count()), table_(entries_for(game)) {
    for (std::size_t at = 0; at < table_.size(); ++at)
      table_[at] = stride_of(game, static_cast<State>(at / outcomes_), static_cast<Outcome>(at % outcomes_));
  }

  [[nodiscard]] Stride at(State state, Outcome outcome) const {
    return table_.empty() ? stride_of(*game_, state, outcome) : table_[(state * outcomes_) + outcome];
  }

 private:
  const Game* game_;
  std::size_t outcomes_;
  std::vector<Stride> table_;
};

template <class Source>
BlockPlayer races_by(const Job& job) {
  const auto strides =
      std::make_shared<const BySeat<Strides>>(*job.lineup, [&](const Game& game, std::size_t /*number*/) {
        job.check_in();
        return Strides(game);
      });
  return [job, strides](std::uint64_t block, std::size_t games, Tally& tally) {
    std::vector<Source> dice = job.dice_for<Source>(block);
    const Match fresh(*job.lineup, Until::kAll, job.options->max_rolls);
    Match match = fresh;
    RaceRecorder recorder(job, tally);
    for (std::size_t game = 0; game < games; ++game) {
      match = fresh;
      recorder.play(match,
                    [&](int seat) { match.take((*strides)[seat].at(match.state(seat), dice[seat].roll())); });
    }
  };
}

}  // namespace

BlockPlayer race_engine(const Job& job) {
  return job.options->engine == Engine::kFast ? races_by<RollQueue>(job) : races_by<DiceCup>(job);
}

double stride_table_bytes(const Game& game) {
  return static_cast<double>(sizeof(Stride) * Strides::entries_for(game));
}

}  // namespace chutes
