// Plays whole races, with all the pieces on one board, as captures and changes of leader need.

#include "game/endless_races.h"
#include "game/states.h"
#include "sim/dice_cup.h"
#include "sim/engines.h"
#include "sim/roll_stream.h"

namespace chutes {
namespace {

class RaceRecorder {
 public:
  RaceRecorder(const Job& job, Tally& tally) : job_(&job), tally_(&tally) {}

  /// `roll(match)` takes the match's next roll.
  template <class Roll>
  void play(Match& match, Roll roll) {
    bool endless = false;
    watch_.begin_race();
    while (!match.over() && !match.is_cut_short() && !endless) {
      roll(match);
      endless = watch_.is_endless(match);
    }
    count_race(match, endless);
    if (job_->lineup->captures()) return;
    const int own = job_->lineup->own_seat();
    while (match.standing(own) == Standing::kPlaying) roll(match);
    count_piece(match, own);
  }

 private:
  void count_race(const Match& match, bool endless) const {
    const std::vector<int>& ranking = match.ranking();
    const std::uint64_t seats = job_->lineup->seats();
    ++tally_->games;
    tally_->table.cut_short += match.is_cut_short() ? 1 : 0;
    if (ranking.empty()) {
      ++(endless || match.is_cut_short() ? tally_->unresolved : tally_->no_winner);
      tally_->table.endless += endless ? 1 : 0;
      return;
    }
    for (std::size_t place = 0; place < ranking.size(); ++place)
      job_->count(tally_->places, (ranking[place] * seats) + place);
    job_->count(tally_->race_turns, ((match.turns(ranking[0]) - 1) * seats) + ranking[0] + 1);
    job_->count(tally_->table.captures, match.captures());
    job_->count(tally_->table.lead_changes, match.lead_changes());
  }

  void count_piece(const Match& match, int seat) const {
    if (match.standing(seat) != Standing::kFinished) {
      ++(match.standing(seat) == Standing::kStuck ? tally_->stuck : tally_->cut);
      return;
    }
    job_->count(tally_->rolls, match.rolls(seat));
    if (!job_->lineup->own().turns_are_rolls()) job_->count(tally_->turns, match.turns(seat));
  }

  const Job* job_;
  Tally* tally_;
  EndWatch watch_;
};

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
      if (game.reachable(state)) table_[at] = by_rule(state, static_cast<int>(at % range_));
    }
  }

  [[nodiscard]] const Dice& dice() const { return dice_; }
  /// `roll` is counted from the least.
  [[nodiscard]] Stride at(State state, int roll) const {
    return table_.empty() ? by_rule(state, roll) : table_[(state * range_) + roll];
  }

 private:
  [[nodiscard]] Stride by_rule(State state, int roll) const {
    return stride_of(*game_, advance(*game_, state, roll + dice_.count));
  }

  const Game* game_;
  Dice dice_;
  std::size_t range_;
  std::vector<Stride> table_;
};

/// The fast engine's rolls, one at a time.
class RollQueue {
 public:
  RollQueue(const Dice& dice, const StreamKey& key) : stream_(dice, key), in_bytes_(dice.fit_in_bytes()) {}

  int next() {
    if (taken_ == kSize) refill();
    return rolls_[taken_++];
  }

 private:
  static constexpr std::size_t kSize = kRound * kRow;

  void refill() {
    taken_ = 0;
    if (!in_bytes_) return stream_.fill(rolls_);
    std::array<std::uint8_t, kSize> bytes{};
    stream_.fill(bytes);
    std::ranges::copy(bytes, rolls_.begin());
  }

  RollStream stream_;
  bool in_bytes_;
  std::array<std::uint16_t, kSize> rolls_{};
  std::size_t taken_ = kSize;
};

BlockPlayer fast_races(const Job& job) {
  const auto strides = std::make_shared<const BySeat<Strides>>(
      *job.lineup, [](const Game& game, std::size_t /*number*/) { return Strides(game); });
  return [job, strides](std::uint64_t block, std::size_t games, Tally& tally) {
    std::vector<RollQueue> rolls;
    rolls.reserve(job.lineup->seats());
    for (int seat = 0; seat < job.lineup->seats(); ++seat)
      rolls.emplace_back((*strides)[seat].dice(), job.key(seat, block));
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
