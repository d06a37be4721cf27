#include "sim/each_game.h"

#include <atomic>

#include "base/parallel.h"
#include "base/sizes.h"
#include "sim/race_recorder.h"

namespace chutes {
namespace {

Ending ending_of(Standing standing) {
  if (standing == Standing::kFinished) return Ending::kFinished;
  return standing == Standing::kStuck ? Ending::kStuck : Ending::kCut;
}

/// A race on one table.
std::vector<Journey> play_together(const Job& job, std::span<DiceCup> cups, RaceRecorder& recorder) {
  Match match(*job.lineup, Until::kAll, job.options->max_rolls);
  recorder.play(match, [&](int seat) { match.take(cups[seat].roll()); });
  std::vector<Journey> journeys;
  journeys.reserve(job.lineup->seats());
  for (int seat = 0; seat < job.lineup->seats(); ++seat)
    journeys.push_back({match.rolls(seat), match.turns(seat), ending_of(match.standing(seat))});
  return journeys;
}

/// kNobody if none finished before a piece that was cut could have.
int winner_of(std::span<const Journey> journeys) {
  const auto last_turn = [](const Journey& journey) {
    if (journey.ending == Ending::kStuck) return UINT64_MAX;
    return journey.turns + (journey.ending == Ending::kCut ? 1 : 0);
  };
  const auto first = std::ranges::min_element(journeys, {}, last_turn);
  return first->ending == Ending::kFinished ? static_cast<int>(first - journeys.begin()) : kNobody;
}

void play_block(const Job& job, std::uint64_t block, std::size_t first, std::size_t end, EachGame& games) {
  const Lineup& lineup = *job.lineup;
  const int own = lineup.own_seat();
  const std::size_t faces = games.face_counts.size() / games.journeys.size();
  std::vector<DiceCup> cups = job.cups(block);
  Tally unused;
  RaceRecorder recorder(job, unused);
  std::vector<Journey> journeys(lineup.seats());
  for (std::size_t game = first; game < end; ++game) {
    cups[own].count_faces_in(std::span(games.face_counts).subspan(game * faces, faces));
    if (lineup.captures()) journeys = play_together(job, cups, recorder);
    for (int seat = 0; !lineup.captures() && seat < lineup.seats(); ++seat)
      journeys[seat] = play_piece(job, lineup.game(seat), cups[seat]);
    games.journeys[game] = journeys[own];
    const int winner = lineup.seats() > 1 ? winner_of(journeys) : kNobody;
    if (winner == kNobody) continue;
    games.winners[game] = winner + 1;
    games.rounds[game] = static_cast<std::int64_t>(journeys[winner].turns);
  }
}

}  // namespace

EachGame play_each_game(const Game& game, SimulateOptions options, const Control& control) {
  const Control own = remembering_progress(control);
  const Control in_a_block = silenced(own);
  options.engine = Engine::kReference;
  check_squares(game, options.players, false);
  const Lineup lineup(game, options.players, own);
  const Job job{&lineup, &options, &in_a_block};
  const std::uint64_t block_size = games_a_block(job);
  EachGame games;
  games.journeys.resize(as_size(options.games));
  games.face_counts.resize(follows_a_strategy(game) ? 0 : as_size(options.games * die_of(game).faces()));
  games.winners.resize(lineup.seats() > 1 ? as_size(options.games) : 0);
  games.rounds = games.winners;
  std::atomic<std::uint64_t> played = 0;
  for_each_in_parallel(0, (options.games + block_size - 1) / block_size, [&](std::uint64_t block) {
    const std::uint64_t first = block * block_size;
    const std::uint64_t end = std::min(first + block_size, options.games);
    play_block(job, block, as_size(first), as_size(end), games);
    report(own, "games", played += end - first, options.games);
  });
  return games;
}

}  // namespace chutes
