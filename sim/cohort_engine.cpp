// Moves counts of games: at each roll, every state's count is split over the outcomes by binomial draws.
#include <fmt/format.h>

#include <boost/random/mersenne_twister.hpp>
#include <ranges>

#include "base/sizes.h"
#include "sim/binomial.h"
#include "sim/engines.h"
#include "sim/roll_stream.h"

namespace chutes {
namespace {

/// Of the games that no earlier outcome took, the chance of the rarer of "this outcome" and "a later one".
struct Split {
  Outcome outcome;
  double rarer_chance;
  bool is_rarer;
};

std::vector<Split> splits_of(const Game& game) {
  const std::vector<double> chances = game.chances();
  std::vector<Split> splits;
  double later = 0;
  for (const Outcome outcome : std::views::reverse(game.outcomes())) {
    const double chance = chances[outcome];
    if (chance > 0) splits.push_back({outcome, std::min(chance, later) / (chance + later), chance <= later});
    later += chance;
  }
  return {splits.rbegin(), splits.rend()};
}

/// What a cohort draws from for some rolls.
struct CohortDraws {
  CohortDraws(const Dice& dice, StreamKey key)
      : generator(seeded<boost::random::mt19937_64>(key)), rolls(dice, key) {}

  boost::random::mt19937_64 generator;
  RollQueue rolls;
};

class Cohort {
 public:
  Cohort(const Game& game, std::uint64_t games)
      : game_(&game),
        splits_(splits_of(game)),
        few_games_(kThrowsWorthADraw * (splits_.size() - 1) / dice_of(game).dice()),
        thrown_(game.outcomes().back() + 1),
        occupied_{game.start()},
        counts_{games},
        arrived_(game.finish() + 1) {}

  [[nodiscard]] std::uint64_t playing() const { return total(counts_); }

  /// Every game rolls once. Returns those that finished; adds those that got stuck.
  std::uint64_t roll(CohortDraws& draws, std::uint64_t& stuck, const Control& control) {
    reached_.clear();
    Pacer pacer(control, "states", occupied_.size());
    for (std::size_t at = 0; at < occupied_.size(); ++at) {
      pacer.count(splits_.size(), at);
      if (counts_[at] < few_games_) {
        throw_for_each(occupied_[at], counts_[at], draws.rolls);
      } else {
        spread(occupied_[at], counts_[at], draws.generator);
      }
    }
    occupied_.clear();
    counts_.clear();
    const std::uint64_t finished = arrived_[game_->finish()];
    for (const State state : reached_) {
      if (game_->stuck(state)) {
        stuck += arrived_[state];
      } else if (state != game_->finish()) {
        occupied_.push_back(state);
        counts_.push_back(arrived_[state]);
      }
      arrived_[state] = 0;
    }
    return finished;
  }

  template <Is<Cohort> Self>
  friend auto members(Self& cohort) {
    return std::tie(cohort.occupied_, cohort.counts_);
  }

 private:
  static constexpr std::uint64_t kThrowsWorthADraw = 100;

  void arrive(State state, Outcome outcome, std::uint64_t games) {
    const State to = game_->step(state, outcome).to;
    if (arrived_[to] == 0) reached_.push_back(to);
    arrived_[to] += games;
  }

  void throw_for_each(State state, std::uint64_t games, RollQueue& rolls) {
    if (games <= splits_.size()) {
      for (; games > 0; --games) arrive(state, rolls.roll(), 1);
      return;
    }
    rolls.count(as_size(games), thrown_);
    for (const Outcome outcome : game_->outcomes()) {
      if (thrown_[outcome] > 0) arrive(state, outcome, std::exchange(thrown_[outcome], 0));
    }
  }

  void spread(State state, std::uint64_t games, boost::random::mt19937_64& generator) {
    for (auto split = splits_.begin(); games > 0; ++split) {
      const std::uint64_t rarer = draw_binomial(generator, games, split->rarer_chance);
      const std::uint64_t taken = split->is_rarer ? rarer : games - rarer;
      if (taken == 0) continue;
      arrive(state, split->outcome, taken);
      games -= taken;
    }
  }

  const Game* game_;
  std::vector<Split> splits_;
  std::uint64_t few_games_;  ///< for fewer on a state, throwing the dice is quicker than the binomial draws
  std::vector<std::uint32_t> thrown_;  ///< by outcome; all zero between states
  std::vector<State> occupied_;
  Histogram counts_;  ///< of `occupied_`
  std::vector<State> reached_;
  std::vector<std::uint64_t> arrived_;  ///< by state; all zero between rolls
};

/// When the last game will end. Lengths have a geometric tail, so the longest grows with the log of the
/// games.
class Forecast {
 public:
  Forecast(const Pilot& pilot, std::uint64_t games) : games_(static_cast<double>(games)) {
    const double scale = std::log(games_) / std::log(Pilot::kGames);
    from_pilot_ = static_cast<double>(pilot.mean_rolls) +
                  (scale * static_cast<double>(pilot.most_rolls - pilot.mean_rolls));
  }

  /// Once most games have ended, their own rate is the better guide.
  double last_roll(double rolls, double playing) {
    if (playing > games_ / 2) {
      half_rolls_ = rolls;
      half_playing_ = playing;
      return std::max(from_pilot_, rolls + 1);
    }
    if (playing == 0) return rolls;
    const double rate = std::log(half_playing_ / playing) / (rolls - half_rolls_);
    return rolls + (std::log1p(playing) / rate);
  }

 private:
  double games_;
  double from_pilot_;
  double half_rolls_ = 0;  ///< when over half were last seen playing
  double half_playing_ = games_;
};

}  // namespace

Tally play_cohort(const Job& job, std::uint64_t block, std::uint64_t games) {
  // A new stream every few rolls spares saving the generator.
  constexpr std::uint64_t kRollsAStream = 16;
  const std::uint64_t max_rolls = job.options->max_rolls;
  Cohort cohort(job.lineup->own(), games);
  Tally tally;
  tally.games = games;
  std::uint64_t rolls = 0;
  Forecast forecast(play_pilot(job.lineup->own(), max_rolls), games);
  Stage stage(*job.control, fmt::format("cohort {}", block));
  stage.restore(cohort, tally, rolls);
  while (rolls < max_rolls && cohort.playing() > 0) {
    StreamKey key = job.key(0, block);
    key.seat = rolls;
    CohortDraws draws(dice_of(job.lineup->own()), key);
    for (const std::uint64_t stop = std::min(rolls + kRollsAStream, max_rolls); rolls < stop;) {
      job.count(tally.rolls, ++rolls, cohort.roll(draws, tally.stuck, *job.control));
    }
    const double last_roll =
        forecast.last_roll(static_cast<double>(rolls), static_cast<double>(cohort.playing()));
    report(*job.control, "rolls", rolls, std::min(last_roll, static_cast<double>(max_rolls)));
    stage.offer(cohort, tally, rolls);
  }
  tally.cut = cohort.playing();
  return tally;
}

}  // namespace chutes
