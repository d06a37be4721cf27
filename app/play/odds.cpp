#include "app/play/odds.h"

#include <algorithm>
#include <map>

#include "analysis/exact/exact_race.h"
#include "analysis/exact/joint/joint_race.h"
#include "base/sizes.h"
#include "game/states.h"

namespace chutes {
namespace {

constexpr double kMostMovesForOdds = 2e8;
constexpr double kTolerance = 1e-7;
constexpr double kMostUnresolved = 1e-5;

/// A piece's turns from where it stands, after those that it must miss.
struct Outlook {
  const Game* game;
  State state;
  std::uint64_t missed;
  friend auto operator<=>(const Outlook&, const Outlook&) = default;
};

Lengths turns_from(const Outlook& outlook, Horizon horizon) {
  Chain chain(*outlook.game, Chain::Scope::kFromStart, {});
  chain.start = chain.node_of(outlook.state);
  Lengths turns = turns_to_finish(chain, die_of(*outlook.game), horizon, {}, "odds");
  turns.pmf.insert(turns.pmf.begin(), as_size(outlook.missed), 0);
  return turns;
}

std::vector<double> odds_with_captures(const Match& match) {
  constexpr double kMostStepsARound = 1e6;
  JointOptions options{.tolerance = kTolerance};
  const double steps = joint_size(match, options).steps_a_round;
  if (steps > kMostStepsARound) return {};
  options.max_rounds = static_cast<std::uint64_t>(kMostMovesForOdds / (steps + 1000));
  const Race race = solve_joint_race(match, options, {});
  return race.unresolved - race.endless > kMostUnresolved ? std::vector<double>{} : race.win;
}

std::vector<double> odds_apart(const Match& match) {
  constexpr std::uint64_t kFewestTurnsWorthFollowing = 1000;
  const Lineup& lineup = match.lineup();
  const std::vector<int> seats = match.seats_that_are(Standing::kPlaying);
  // Counted from the round in hand, in which the seats before the player's have had their turn.
  std::map<Outlook, Lengths> turns_by_outlook;
  std::vector<const Lengths*> pieces;
  pieces.reserve(seats.size());
  for (const int seat : seats) {
    pieces.push_back(&turns_by_outlook[{&lineup.game(seat), match.state(seat),
                                        match.turns(seat) - match.turns(match.seat())}]);
  }
  const auto moves_a_turn =
      static_cast<double>(lineup.own().finish() * lineup.own().outcomes().size() * turns_by_outlook.size());
  const auto most_turns = static_cast<std::uint64_t>(kMostMovesForOdds / (moves_a_turn + 1000));
  if (seats.empty() || most_turns < kFewestTurnsWorthFollowing) return {};

  for (auto& [outlook, turns] : turns_by_outlook) turns = turns_from(outlook, {most_turns, kTolerance});
  const Race race = first_to_finish(pieces).race;
  if (race.unresolved > kMostUnresolved) return {};
  std::vector<double> odds(lineup.seats());
  for (std::size_t at = 0; at < seats.size(); ++at) odds[seats[at]] = race.win[at];
  return odds;
}

}  // namespace

std::vector<double> odds_of(const Match& match) {
  return match.lineup().captures() ? odds_with_captures(match) : odds_apart(match);
}

}  // namespace chutes
