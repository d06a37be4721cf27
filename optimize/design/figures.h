// The figures of a solution that a design can aim at.
#pragma once

#include <functional>

#include "chutes/design.h"

namespace chutes {

/// What the solver must work out, beyond one piece's means.
struct Needs {
  bool sd = false;
  bool distribution = false;
  bool race = false;
  bool race_distribution = false;
  bool later_places = false;
  bool leads = false;

  Needs& operator|=(const Needs& other);
};

struct Reading {
  double got = kUndefined;
  /// The same but for a whole number, where it is within a half, and shows how near the next one is.
  double smooth = kUndefined;
};

/// How closely a figure rises with one piece's mean rolls.
enum class Trend : std::uint8_t { kNone, kLoose, kClose, kInStep };

struct Figure {
  std::string name;
  Needs needs;
  Trend trend = Trend::kNone;
  std::function<Reading(const Game&, const Solution&)> read;
  bool is_whole = false;
};

/// Throws Error, with a suggestion, if these players' games have no such figure.
Figure find_figure(const std::string& name, const Players& players);

}  // namespace chutes
