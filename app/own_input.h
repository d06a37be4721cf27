// From settings and a game of the user's own to a request.
#pragma once

#include "app/input.h"
#include "chutes/explore.h"

namespace chutes {

struct OwnSource {
  std::string name;
  StateSpace* space = nullptr;
  std::vector<State> starts;  ///< in the space: that of every seat, or one for each
  bool has_a_start_a_seat = false;
  std::vector<std::string> outcomes;  ///< the names of rolls 1, 2 and so on, if they have names
};

/// Checks the settings, and then explores the game. Throws Error, and whatever the space does.
Input own_input(const Usage& usage, Values values, const OwnSource& source, Observer& observer);

}  // namespace chutes
