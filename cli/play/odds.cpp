#include "play/odds.h"

#include <map>

#include "exact_race.h"

namespace chutes::cli {

std::vector<double> odds_of(const Match& match) {
  constexpr double kMostMoves = 2e8;
  constexpr double kTolerance = 1e-7;
  constexpr double kMostUnresolved = 1e-5;
  const Lineup& lineup = match.lineup();
  std::vector<int> order;
  std::map<std::pair<const Game*, Square>, Lengths> turns_from;
  for (int later = 0; later < lineup.seats(); ++later) {
    const int seat = (match.seat() + later) % lineup.seats();
    if (match.standing(seat) != Standing::kPlaying) continue;
    order.push_back(seat);
    turns_from[{&lineup.game(seat), match.position(seat)}];
  }
  const auto moves_a_turn =
      static_cast<double>(lineup.own().finish() * lineup.own().rolls().size() * turns_from.size());
  const auto most_turns = static_cast<std::uint64_t>(kMostMoves / (moves_a_turn + 1000));
  if (order.empty() || most_turns < 1000) return {};

  for (auto& [place, turns] : turns_from) {
    Rules rules = place.first->rules();
    rules.start = place.second;
    turns = turns_to_finish(Game(place.first->board(), rules), {most_turns, kTolerance}, {}, "odds");
  }
  std::vector<const Lengths*> pieces;
  pieces.reserve(order.size());
  for (const int seat : order) pieces.push_back(&turns_from[{&lineup.game(seat), match.position(seat)}]);
  const Race race = first_to_finish(pieces).race;
  if (race.unresolved > kMostUnresolved) return {};
  std::vector<double> odds(lineup.seats());
  for (std::size_t at = 0; at < order.size(); ++at) odds[order[at]] = race.win[at];
  return odds;
}

}  // namespace chutes::cli
