// From the outcomes of single pieces to the tally of games and races.
#include <algorithm>
#include <array>
#include <limits>

#include "game/states.h"
#include "sim/engines.h"

namespace chutes {
namespace {

void count_pieces(const Job& job, std::span<const Outcome> outcomes, Tally& tally) {
  const bool turns_differ = !job.lineup->own().turns_are_rolls();
  tally.games += outcomes.size();
  for (const auto [rolls, turns, ending, game] : outcomes) {
    if (ending == Ending::kFinished) {
      job.count(tally.rolls, rolls);
      if (turns_differ) job.count(tally.turns, turns);
    } else {
      ++(ending == Ending::kStuck ? tally.stuck : tally.cut);
    }
  }
}

/// Counts a pool of races, a seat at a time so that the loops vectorise. `Time` counts the turns of the
/// whole race, and holds the longest.
template <class Time>
class RaceCounter {
 public:
  explicit RaceCounter(const Job& job) : job_(&job), finishes_(job.lineup->seats()) {}

  void count(std::span<const Outcome> outcomes, std::size_t games, Tally& tally) {
    find_finishes(outcomes, games);
    Times first;
    first.fill(kNever);
    for (std::size_t seat = 0; seat < finishes_.size(); ++seat) {
      count_places(seat, games, tally.places);
      for (std::size_t game = 0; game < games; ++game)
        first[game] = std::min(first[game], finishes_[seat][game]);
    }
    for (std::size_t game = 0; game < games; ++game) {
      if (first[game] < known_until_[game]) {
        job_->count(tally.race_turns, first[game]);
      } else {
        ++(known_until_[game] == kNever ? tally.no_winner : tally.unresolved);
      }
    }
  }

 private:
  using Times = std::array<Time, kPoolGames>;
  static constexpr Time kNever = std::numeric_limits<Time>::max();

  /// A piece that was cut might have finished on its next turn, so no later place is known.
  void find_finishes(std::span<const Outcome> outcomes, std::size_t games) {
    const std::size_t seats = finishes_.size();
    known_until_.fill(kNever);
    for (std::size_t seat = 0; seat < seats; ++seat) {
      Times& finishes = finishes_[seat];
      for (const auto& [rolls, turns, ending, game] : outcomes.subspan(seat * games, games)) {
        const auto next_turn = static_cast<Time>((turns * seats) + seat + 1);
        if (ending == Ending::kCut) known_until_[game] = std::min(known_until_[game], next_turn);
        finishes[game] = ending == Ending::kFinished ? next_turn - static_cast<Time>(seats) : kNever;
      }
    }
  }

  void count_places(std::size_t seat, std::size_t games, Histogram& cells) const {
    const Times& own = finishes_[seat];
    const auto seats = static_cast<Time>(finishes_.size());
    Times places;
    for (std::size_t game = 0; game < games; ++game)
      places[game] = own[game] < known_until_[game] ? 0 : seats;
    for (const Times& other : finishes_) {
      for (std::size_t game = 0; game < games; ++game) places[game] += other[game] < own[game] ? 1 : 0;
    }
    for (Time place = 0; place < seats; ++place) {
      Time races = 0;
      for (std::size_t game = 0; game < games; ++game) races += places[game] == place ? 1 : 0;
      job_->count(cells, (seat * seats) + place, races);
    }
  }

  const Job* job_;
  std::vector<Times> finishes_;  ///< by seat and game
  Times known_until_{};
};

template <class Time>
void play_pools_in(const Job& job, std::size_t games, const PiecePlayer& play, Tally& tally) {
  const Lineup& lineup = *job.lineup;
  std::vector<Outcome> outcomes(lineup.seats() * std::min(games, kPoolGames));
  RaceCounter<Time> races(job);
  for (std::size_t played = 0; played < games; played += kPoolGames) {
    const std::size_t pool = std::min(kPoolGames, games - played);
    const auto of_seat = [&](int seat) { return std::span(outcomes).subspan(seat * pool, pool); };
    for (int seat = 0; seat < lineup.seats(); ++seat) play(seat, of_seat(seat));
    count_pieces(job, of_seat(lineup.own_seat()), tally);
    if (lineup.seats() > 1) races.count(outcomes, pool, tally);
  }
}

}  // namespace

void play_pools(const Job& job, std::size_t games, const PiecePlayer& play, Tally& tally) {
  const std::uint64_t turns_a_roll = job.lineup->own().states().most_turns();
  const bool is_short =
      job.options->max_rolls < std::numeric_limits<std::int32_t>::max() / (2 * kMaxPlayers) / turns_a_roll;
  (is_short ? play_pools_in<std::int32_t> : play_pools_in<std::int64_t>)(job, games, play, tally);
}

}  // namespace chutes
