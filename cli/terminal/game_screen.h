// Draws a game on a terminal, with as much of the board as fits.
#pragma once

#include "app/play/table_game.h"
#include "base/terminal_text.h"

namespace chutes::cli {

struct Frame {
  std::string title;
  std::vector<double> odds;      ///< by seat, or empty
  std::vector<std::string> log;  ///< the latest last
  std::string prompt;
};

/// Lines that fit the screen, in width and in height.
std::vector<std::string> draw(const TableGame& game, const Frame& frame, const Screen& screen);

}  // namespace chutes::cli
