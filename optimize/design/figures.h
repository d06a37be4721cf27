// The figures of a solution that a design can aim at: every number in the table of fields.
#pragma once

#include "chutes/design.h"
#include "fields/field.h"

namespace chutes {

struct Reading {
  double got = kUndefined;
  /// The same but for a whole number, where it is within a half, and shows how near the next one is.
  double smooth = kUndefined;
};

/// How closely a figure rises with one piece's mean rolls.
enum class Trend : std::uint8_t { kNone, kLoose, kClose, kInStep };

struct Figure {
  /// Throws Error, with a suggestion, if these players' games have no such figure.
  Figure(std::string name, const Players& players);

  [[nodiscard]] Reading read(const Game& game, const Solution& solution) const;
  /// From a solution in which the pieces never met: the figure, or else something that rises and falls with
  /// it.
  [[nodiscard]] Reading read_roughly(const Game& game, const Solution& solution) const;

  std::string path;
  Needs needs = 0;
  Trend trend = Trend::kNone;
  bool is_whole = false;
};

}  // namespace chutes
