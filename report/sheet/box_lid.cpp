#include "report/sheet/box_lid.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "app/wording.h"

namespace chutes {
namespace {

/// Rising. A game that names no number is for a family.
std::vector<int> counts_of_players(const Request& request) {
  std::vector<int> counts = request.designing.for_players;
  if (counts.empty())
    counts = request.players.count > 1 ? std::vector{request.players.count} : std::vector{2, 3, 4};
  std::ranges::sort(counts);
  return counts;
}

std::string players_text(const std::vector<int>& counts) {
  const bool is_a_run = counts.size() > 2 && counts.back() - counts.front() + 1 == std::ssize(counts);
  const std::vector<int> fewer(counts.begin(), counts.end() - 1);
  const std::string lead = is_a_run        ? fmt::format("{} to ", counts.front())
                           : fewer.empty() ? ""
                                           : fmt::format("{} or ", fmt::join(fewer, ", "));
  return "For " + lead + counted(counts.back(), "player");
}

/// The mean rounds, or undefined if some game does not end within a day's play.
double rounds_with(int count, const Game& game, const Request& request) {
  constexpr std::uint64_t kMostRolls = 20'000;
  constexpr double kTurnsToPlay = 4e6;
  SimulateOptions options{.games = 100, .max_rolls = kMostRolls, .players = request.players};
  options.players.count = count;
  const auto play = [&] {
    const Sample sample = simulate(game, options, request.control());
    if (!sample.race) return sample.turns.value_or(SampledLength()).mean;
    return sample.race->unresolved > 0 ? kUndefined : sample.race->rounds.mean;
  };
  const double first_guess = play();
  if (std::isnan(first_guess)) return first_guess;
  options.games += static_cast<std::uint64_t>(kTurnsToPlay / (count * std::max(first_guess, 10.0)));
  return play();
}

/// To two digits at most.
std::uint64_t about(double number) {
  const double unit = std::pow(10, std::max(std::floor(std::log10(number)) - 1, 0.0));
  return static_cast<std::uint64_t>(std::max(unit * std::round(number / unit), 1.0));
}

std::string length_text(const Request& request, const Board& board, const std::vector<int>& counts) {
  constexpr double kSecondsATurn = 10;
  const Game game = request.game_on(board, request.control());
  if (game.status() == Status::kUnsolvable)
    return "Take care: under these rules a piece can never reach the goal.";
  if (game.status() == Status::kPossible)
    return "Take care: under these rules a piece can get stuck, and never reach the goal.";
  std::vector<std::string> lengths;
  std::vector<std::uint64_t> minutes;
  for (const int count : counts) {
    if (counts.size() > 3 && count != counts.front() && count != counts.back()) continue;
    const double rounds = rounds_with(count, game, request);
    if (std::isnan(rounds)) return "Take care: a game can last for many thousands of turns.";
    const std::string turns = lengths.empty() ? counted(about(rounds), "turn") + (count > 1 ? " each" : "")
                                              : grouped(about(rounds));
    const std::string players = lengths.empty() ? counted(count, "player") : std::to_string(count);
    lengths.push_back(counts.size() == 1 ? turns : fmt::format("{} with {}", turns, players));
    minutes.push_back(about(rounds * count * kSecondsATurn / 60));
  }
  const auto [least, most] = std::ranges::minmax(minutes);
  return fmt::format("A game lasts about {}. At ten seconds a turn, that is about {}{}.",
                     listed(lengths, lengths.size()), least < most ? grouped(least) + " to " : "",
                     counted(most, "minute"));
}

}  // namespace

BoxLid box_lid_of(const Request& request, const Board& board) {
  const std::vector<int> counts = counts_of_players(request);
  return {players_text(counts), length_text(request, board, counts)};
}

}  // namespace chutes
