// From the outcomes of single pieces to the tally of games and races.
#include <algorithm>
#include <array>
#include <limits>

#include "engines.h"

namespace chutes {
namespace {

void count_pieces(const Job& job, std::span<const Outcome> outcomes, Tally& tally) {
  const bool turns_differ = job.lineup->own().six() != 0;
  tally.games += outcomes.size();
  for (const Outcome& outcome : outcomes) {
    if (outcome.ending == Ending::kFinished) {
      job.count(tally.rolls, outcome.rolls);
      if (turns_differ) job.count(tally.turns, outcome.turns);
    } else {
      ++(outcome.ending == Ending::kStuck ? tally.stuck : tally.cut);
    }
  }
}

/// A piece that was cut might have finished on its next turn, so no later place is known.
void count_races(const Job& job, std::span<const Outcome> outcomes, std::size_t games, Tally& tally) {
  constexpr std::uint64_t kNever = std::numeric_limits<std::uint64_t>::max();
  const auto seats = static_cast<std::size_t>(job.lineup->seats());
  std::array<std::uint64_t, kMaxPlayers> finishes{};  // counted in the turns of the whole race
  for (std::size_t game = 0; game < games; ++game) {
    std::uint64_t known_until = kNever;
    std::uint64_t first = kNever;
    for (std::size_t seat = 0; seat < seats; ++seat) {
      const Outcome& outcome = outcomes[(seat * games) + game];
      const std::uint64_t next_turn = (outcome.turns * seats) + seat + 1;
      finishes[seat] = outcome.ending == Ending::kFinished ? next_turn - seats : kNever;
      first = std::min(first, finishes[seat]);
      if (outcome.ending == Ending::kCut) known_until = std::min(known_until, next_turn);
    }
    if (first >= known_until) {
      ++(known_until == kNever ? tally.no_winner : tally.unresolved);
      continue;
    }
    job.count(tally.race_turns, first);
    for (std::size_t seat = 0; seat < seats; ++seat) {
      if (finishes[seat] >= known_until) continue;
      std::size_t place = 0;
      for (std::size_t other = 0; other < seats; ++other) place += finishes[other] < finishes[seat] ? 1 : 0;
      job.count(tally.places, (seat * seats) + place);
    }
  }
}

}  // namespace

void play_pools(const Job& job, std::size_t games, const PiecePlayer& play, Tally& tally) {
  const Lineup& lineup = *job.lineup;
  std::vector<Outcome> outcomes(lineup.seats() * std::min(games, kPoolGames));
  for (std::size_t played = 0; played < games; played += kPoolGames) {
    const std::size_t pool = std::min(kPoolGames, games - played);
    const auto of_seat = [&](int seat) { return std::span(outcomes).subspan(seat * pool, pool); };
    for (int seat = 0; seat < lineup.seats(); ++seat) play(seat, of_seat(seat));
    count_pieces(job, of_seat(lineup.own_seat()), tally);
    if (lineup.seats() > 1) count_races(job, outcomes, pool, tally);
  }
}

}  // namespace chutes
