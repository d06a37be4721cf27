#include "game/endless_races.h"

#include <algorithm>
#include <utility>

#include "base/stage.h"

namespace chutes {

bool EndlessRaces::holds(const Match& match, const Control& control, std::size_t most_places) {
  most_places = std::min(most_places, kMostPlaces);
  if (!match.lineup().captures() || match.playing() < 2) return false;
  const std::string first = match.key();
  if (endless_.contains(first)) return true;
  if (not_endless_.contains(first)) return false;

  std::unordered_set<std::string> seen{first};
  std::vector<Match> open{match};
  open.back().lift_cap();
  Pacer pacer(control, "places", most_places);
  while (!open.empty()) {
    const Match from = std::move(open.back());
    open.pop_back();
    const auto waiting = std::ssize(open);
    for (const Outcome outcome : from.lineup().game(from.seat()).outcomes()) {
      pacer.count(match.lineup().seats(), seen.size() * match.lineup().seats());
      Match next = from;
      next.take(outcome);
      if (next.playing() < match.playing() || seen.size() * match.lineup().seats() > most_places) {
        if (most_places == kMostPlaces) not_endless_.insert(first);
        return false;
      }
      if (seen.insert(next.key()).second) open.push_back(std::move(next));
    }
    // The roll that gets furthest is followed first, as the likeliest way to a finish.
    std::ranges::sort(open.begin() + waiting, open.end(), {},
                      [&](const Match& next) { return next.position(from.seat()); });
  }
  endless_.merge(seen);
  return true;
}

bool EndWatch::looks_and_finds(const Match& match) {
  const bool round_begins = std::exchange(round_, match.round()) != match.round();
  if (!round_begins || !match.lineup().captures() || match.is_cut_short()) return false;
  if (match.round() >= next_look_) {
    next_look_ = 2 * match.round();
    earlier_ = match;
    return false;
  }
  if (!earlier_ || !match.stands_as(*earlier_)) return false;
  earlier_.reset();
  return endless_.holds(match, control_);
}

}  // namespace chutes
