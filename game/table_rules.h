// The rules of the table, stated once: who sits out a turn, what a move does to a rival, and who leads. Match
// applies them to one race, and the joint chain to every position at once.
#pragma once

#include <algorithm>
#include <optional>

#include "chutes/game.h"

namespace chutes {

/// A piece between its rolls.
struct Place {
  State state = 0;
  int turns_to_miss = 0;
  friend auto operator<=>(const Place&, const Place&) = default;
};

inline Place place_after(const Step& step) { return {step.to, std::max(step.turns - 1, 0)}; }

/// Where a piece is once it has sat out its turn; nothing if it rolls.
inline std::optional<Place> sat_out(Place place) {
  return place.turns_to_miss > 0 ? std::optional(Place{place.state, place.turns_to_miss - 1}) : std::nullopt;
}

/// A roll moved a piece from one square to rest on another, or on the same.
struct Passage {
  Square from = 0;
  Square to = 0;
};

/// Where that puts a rival that stands on `mover.to` and plays the game `rival`; nothing if it is safe.
inline std::optional<Place> bumped(const Players& players, Passage mover, const Game& rival) {
  if (mover.to == rival.rules().start) return std::nullopt;
  switch (players.capture) {
    case Capture::kNone: break;
    case Capture::kStart: return Place{rival.start()};
    case Capture::kSwap: return Place{rival.state_at(mover.from)};
    case Capture::kBack: return Place{rival.state_at(std::max(mover.to - players.back, 0))};
  }
  return std::nullopt;
}

inline constexpr int kNobody = -1;
/// The square of a piece that is stuck.
inline constexpr Square kOffTheTable = -1;

/// At the end of a round, a piece that is alone on the highest square takes the lead. So does the winner.
struct Lead {
  int seat = kNobody;
  Square highest = kOffTheTable;

  void see(int other, Square square) {
    if (square >= highest) seat = square > highest ? other : kNobody;
    highest = std::max(highest, square);
  }
  [[nodiscard]] bool changes_from(int last) const { return last != kNobody && last != seat; }
};

}  // namespace chutes
