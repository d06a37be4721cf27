#include <fmt/format.h>

#include <algorithm>

#include "chutes/board_file.h"

namespace chutes {

std::string to_standard_form(const Board& board) {
  const Square width = board.squares() % board.width() == 0 ? board.width() : board.squares();
  std::string text = fmt::format("{} {} {}\n", width, board.squares() / width,
                                 board.jumps().size() + board.specials().size());
  for (const auto [from, to] : board.jumps()) {
    text += fmt::format("{} {} {}\n", from < to ? 'L' : 'C', std::min(from, to), std::max(from, to));
  }
  for (const auto [square, missed_turns, kind] : board.specials()) {
    text += kind == Special::kMiss ? fmt::format("M {} {}\n", square, missed_turns)
                                   : fmt::format("R {}\n", square);
  }
  return text;
}

}  // namespace chutes
