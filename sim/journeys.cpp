#include "sim/journeys.h"

namespace chutes {
namespace {

/// Returns those that were not short.
std::size_t count_lengths(const Job& job, std::span<const Length> lengths, Histogram& histogram) {
  Length longest = 0;
  for (const Length length : lengths) longest = std::max(longest, length);
  if (longest < Journeys::kApart) {
    job.count_each(histogram, lengths);
    return 0;
  }
  std::size_t others = 0;
  for (const Length length : lengths) {
    if (length < Journeys::kApart) job.count(histogram, length);
    others += length < Journeys::kApart ? 0 : 1;
  }
  return others;
}

void count_pieces(const Job& job, const Journeys& journeys, std::size_t games, Tally& tally) {
  const bool turns_differ = !job.lineup->own().turns_are_rolls();
  tally.games += games;
  if (turns_differ) count_lengths(job, {journeys.rolls(), games}, tally.rolls);
  tally.stuck += count_lengths(job, {journeys.turns(), games}, turns_differ ? tally.turns : tally.rolls);
  for (std::size_t game = 0; journeys.has_any_apart() && game < games; ++game) {
    if (!journeys.is_apart(game)) continue;
    --tally.stuck;
    const auto [rolls, turns, ending] = journeys.of(game);
    tally.cut += ending == Ending::kCut ? 1 : 0;
    if (ending == Ending::kFinished) job.count(tally.rolls, rolls);
    if (ending == Ending::kFinished && turns_differ) job.count(tally.turns, turns);
  }
}

/// If it were inlined, g++ would vectorise its caller's short loop instead of this one.
[[gnu::noinline]] std::uint16_t count_in_row(std::span<const Length, kRow> places, Length wanted) {
  std::uint16_t races = 0;
  for (const Length place : places) races += place == wanted ? 1 : 0;
  return races;
}

class RaceCounter {
 public:
  RaceCounter(const Job& job, std::span<Journeys> seats, Tally& tally)
      : job_(&job),
        seats_(seats),
        tally_(&tally),
        places_((seats.size() + 1) * kRow),
        cells_(seats.size() * (seats.size() + 1)) {
    for (const Journeys& seat : seats) turns_.push_back(seat.turns());
  }

  /// It spoils the journeys.
  void count(std::size_t games) {
    const bool has_any_apart = std::ranges::any_of(seats_, &Journeys::has_any_apart);
    std::size_t counted_apart = 0;
    for (std::size_t game = 0; has_any_apart && game < games; ++game) {
      if (std::ranges::none_of(seats_, [&](const Journeys& seat) { return seat.is_apart(game); })) continue;
      count_one_race(game);
      ++counted_apart;
      for (Journeys& seat : seats_) seat.set_turns(game, kNeverFinishes);
    }
    for (std::size_t first = 0; first < games; first += kRow) count_row(first, std::min(kRow, games - first));
    tally_->no_winner -= counted_apart;
  }

  void add_places_to_the_tally() const {
    const std::size_t seats = seats_.size();
    for (std::size_t seat = 0; seat < seats; ++seat) {
      for (std::size_t place = 0; place < seats; ++place)
        job_->count(tally_->places, (seat * seats) + place, cells_[(seat * (seats + 1)) + place]);
    }
  }

 private:
  /// With few places, a pass for each is quicker, as it vectorises.
  void count_places(std::span<const Length> places, std::uint32_t* cells) const {
    constexpr Length kFewSeats = 6;
    if (std::ssize(seats_) > kFewSeats || places.size() < kRow) {
      for (const Length place : places) ++cells[place];
      return;
    }
    for (Length wanted = 0, seats = static_cast<Length>(seats_.size()); wanted < seats; ++wanted)
      cells[wanted] += count_in_row(places.first<kRow>(), wanted);
  }

  void count_row(std::size_t first, std::size_t games) {
    const std::size_t seats = seats_.size();
    kernels_.rank(turns_.data(), seats, first, places_.data());
    for (std::size_t seat = 0; seat < seats; ++seat)
      count_places({&places_[seat * kRow], games}, &cells_[seat * (seats + 1)]);
    for (std::size_t at = 0; at < games; ++at) {
      const std::size_t winner = places_[(seats * kRow) + at];
      if (winner == seats) {
        ++tally_->no_winner;
      } else {
        job_->count(tally_->race_turns, ((turns_[winner][first + at] - 1) * seats) + winner + 1);
      }
    }
  }

  /// A piece that was cut might have finished on its next turn, so no later place is known.
  void count_one_race(std::size_t game) {
    const std::size_t seats = seats_.size();
    std::uint64_t known_until = UINT64_MAX;
    finishes_.clear();
    for (std::size_t seat = 0; seat < seats; ++seat) {
      const Journey journey = seats_[seat].of(game);
      const std::uint64_t next_turn = (journey.turns * seats) + seat + 1;
      if (journey.ending == Ending::kCut) known_until = std::min(known_until, next_turn);
      if (journey.ending == Ending::kFinished) finishes_.push_back(next_turn - seats);
    }
    std::erase_if(finishes_, [&](std::uint64_t turn) { return turn > known_until; });
    std::ranges::sort(finishes_);
    for (std::size_t place = 0; place < finishes_.size(); ++place)
      ++cells_[((finishes_[place] - 1) % seats * (seats + 1)) + place];
    if (finishes_.empty()) {
      ++(known_until == UINT64_MAX ? tally_->no_winner : tally_->unresolved);
    } else {
      job_->count(tally_->race_turns, finishes_.front());
    }
  }

  const Job* job_;
  std::span<Journeys> seats_;
  Tally* tally_;
  Kernels kernels_ = *job_->kernels;
  std::vector<const Length*> turns_;
  std::vector<Length> places_;
  std::vector<std::uint32_t> cells_;     ///< by seat and then place, with one for none
  std::vector<std::uint64_t> finishes_;  ///< in turns of the whole race
};

}  // namespace

void Journeys::set(std::size_t game, const Journey& journey) {
  if (journey.ending == Ending::kStuck) {
    turns_[game] = rolls_[game] = kNeverFinishes;
  } else if (journey.ending == Ending::kFinished && std::max(journey.rolls, journey.turns) < kApart) {
    turns_[game] = static_cast<Length>(journey.turns);
    rolls_[game] = static_cast<Length>(journey.rolls);
  } else {
    turns_[game] = rolls_[game] = kApart;
    apart_.resize(std::max(apart_.size(), game + 1));
    apart_[game] = journey;
    has_any_apart_ = true;
  }
}

Journey Journeys::of(std::size_t game) const {
  if (is_apart(game)) return apart_[game];
  return {0, static_cast<std::uint64_t>(turns_[game]),
          turns_[game] == kNeverFinishes ? Ending::kStuck : Ending::kFinished};
}

void play_pools(const Job& job, std::size_t games, const PiecePlayer& play, Tally& tally) {
  const Lineup& lineup = *job.lineup;
  std::vector<Journeys> journeys(lineup.seats());
  RaceCounter races(job, journeys, tally);
  for (std::size_t played = 0; played < games; played += kPoolGames) {
    const std::size_t pool = std::min(kPoolGames, games - played);
    for (int seat = 0; seat < lineup.seats(); ++seat) {
      journeys[seat].clear();
      play(seat, pool, journeys[seat]);
    }
    count_pieces(job, journeys[lineup.own_seat()], pool, tally);
    if (lineup.seats() > 1) races.count(pool);
  }
  races.add_places_to_the_tally();
}

}  // namespace chutes
