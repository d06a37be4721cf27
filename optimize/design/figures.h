// The figures of a solution that a design can aim at: every number in the table of fields.
#pragma once

#include "chutes/design.h"
#include "fields/field.h"

namespace chutes {

inline constexpr std::string_view kQuantiles = ".quantiles.";

struct Reading {
  double got = kUndefined;
  /// The same but for a whole number, where it is within a half, and shows how near the next one is.
  double smooth = kUndefined;
  double se = 0;  ///< of `smooth`, if it is sampled
};

/// What is known of one board, for one number of players.
struct Evidence {
  const Game& game;
  const Solution& solution;
  const Sample* sample = nullptr;  ///< that the solution's race came from, if it did
  /// Whether the pieces never met in it. A figure that needs them to is then read as something that rises and
  /// falls with it.
  bool is_rough = false;
};

/// A board with few shortest games is near to having none.
Reading fewest_rolls(const Game& game);

/// How closely a figure rises with one piece's mean rolls.
enum class Trend : std::uint8_t { kNone, kLoose, kClose, kInStep };

struct Figure {
  /// Throws Error, with a suggestion, if these players' games have no such figure.
  Figure(std::string name, const Players& players);

  [[nodiscard]] Reading read(const Evidence& evidence) const;

  std::string path;
  Needs needs = 0;
  Trend trend = Trend::kNone;
  bool is_whole = false;
  bool is_a_chance = false;
};

}  // namespace chutes
