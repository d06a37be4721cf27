// The whole library.
#pragma once

#include "chutes/board_file.h"
#include "chutes/compare.h"
#include "chutes/design.h"
#include "chutes/duel.h"
#include "chutes/optimize.h"
#include "chutes/own_game.h"
