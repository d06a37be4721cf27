#include "app/one_piece.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <unordered_map>

#include "app/wording.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/stage.h"
#include "sim/each_game.h"

namespace chutes {
namespace {

Game only_game(const Request& request, const BoardFile& file, const Control& control) {
  if (file.boards.size() != 1) {
    throw Error(fmt::format("this takes one board, but {} has {}; pick one with --only",
                            request.sources_name(), counted(file.boards.size(), "board")));
  }
  return request.game_on(file.boards[0].board, control);
}

/// The start, then the others by their squares, then the finish. A stuck piece goes on moving.
std::vector<State> states_in_play(const Game& game, const Control& control) {
  constexpr std::size_t kStatesAReport = 1024;
  std::vector<bool> is_found(game.finish() + 1);
  is_found[game.start()] = is_found[game.finish()] = true;
  std::vector<State> found{game.start()};
  for (std::size_t next = 0; next < found.size(); ++next) {
    game.for_each_step(found[next], [&](Outcome /*outcome*/, const Step& step) {
      if (!is_found[step.to]) found.push_back(step.to);
      is_found[step.to] = true;
    });
    if (next % kStatesAReport == 0) report(control, "states", next, game.finish());
  }
  std::sort(found.begin() + 1, found.end());
  found.push_back(game.finish());
  return found;
}

/// States of one's own may print alike. The last, which is the finish, keeps its label.
void number_the_twins(std::vector<std::string>& labels) {
  std::unordered_map<std::string, int> times_seen;
  for (std::string& label : labels | std::views::reverse) {
    if (const int times = ++times_seen[label]; times > 1) label += " #" + std::to_string(times);
  }
}

}  // namespace

ListedChain list_chain(const Game& game, const Control& control) {
  constexpr double kBytesAnEntry = 64;  // with the copies that a caller makes
  const std::vector<State> states = states_in_play(game, control);
  require_memory(control, kBytesAnEntry * static_cast<double>(states.size() * (game.outcomes().size() + 2)),
                 "this matrix");
  const std::vector<double> chance_of = game.chances();
  std::vector<std::int64_t> place_of(game.finish() + 1);
  for (std::int64_t place = 0; const State state : states) place_of[state] = place++;

  ListedChain chain;
  const auto add = [&](State from, std::int64_t to, int turns, double chance) {
    chain.from.push_back(place_of[from]);
    chain.to.push_back(to);
    chain.turns.push_back(turns);
    chain.chances.push_back(chance);
  };
  for (const State state : states) {
    chain.labels.push_back(game.label_of(state));
    if (state == game.finish()) break;
    std::map<std::pair<std::int64_t, int>, double> ways;
    game.for_each_step(state, [&](Outcome outcome, const Step& step) {
      ways[{place_of[step.to], step.turns}] += chance_of[outcome];
    });
    for (const auto& [way, chance] : ways) add(state, way.first, way.second, chance);
  }
  add(game.finish(), place_of[game.finish()], 0, 1);
  number_the_twins(chain.labels);
  return chain;
}

ListedChain list_chain(const Request& request, const BoardFile& file, Observer& observer) {
  const ObservedWork observed(observer, "boards", 1);
  const Control control = observer.watching(request.control());
  return list_chain(only_game(request, file, control), control);
}

ListedGames list_games(const Request& request, const BoardFile& file, Observer& observer) {
  constexpr double kBytesAGame = 96;  // with the copies that a caller makes
  const ObservedWork observed(observer, "boards", 1);
  const Control control = observer.watching(request.control());
  const Game game = only_game(request, file, control);
  const double bytes_a_game = kBytesAGame + (request.has_choices() ? 0 : 8.0 * game.rules().die.faces());
  require_memory(control, bytes_a_game * static_cast<double>(request.sampling.games),
                 "a list of so many games");
  EachGame played;
  with_threads(request.threads, [&] {
    played = play_each_game(game, request.simulate_options(file.boards[0].index), control);
  });
  ListedGames games{.face_counts = std::move(played.face_counts),
                    .winners = std::move(played.winners),
                    .rounds = std::move(played.rounds)};
  for (const Journey& journey : played.journeys) {
    games.rolls.push_back(static_cast<std::int64_t>(journey.rolls));
    games.turns.push_back(static_cast<std::int64_t>(journey.turns));
    games.endings.push_back(static_cast<std::int64_t>(journey.ending));
  }
  return games;
}

}  // namespace chutes
