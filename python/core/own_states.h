// The states of a chutes.Game, found by calling its step with the GIL held.
#pragma once

#include <nanobind/nanobind.h>

#include "app/own_input.h"

namespace chutes::python {

/// `game` is a chutes.game.Start. Meanwhile signal handlers run, and `show` gets progress as under `watch`.
Input explore_game(const Usage& usage, Values values, nanobind::handle game, nanobind::handle show);

}  // namespace chutes::python
