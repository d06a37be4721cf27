#include <fmt/format.h>

#include <map>

#include "chutes/board_file.h"

namespace chutes {

Board edit_board(Board board, const BoardEdits& edits) {
  if (edits.remove.empty() && edits.add.empty()) return board;
  std::map<Square, Square> ends;
  for (const auto [from, to] : board.jumps()) ends.emplace(from, to);
  for (const Square from : edits.remove) {
    if (board.jump_from(from) == nullptr)
      throw Error(fmt::format("--remove {0}: no jump starts on square {0}", from), {"remove"});
    ends.erase(from);
  }
  for (const auto [from, to] : edits.add) {
    if (std::max(from, to) > board.squares())
      throw Error(fmt::format("--add {}:{}: the last square is {}", from, to, board.squares()), {"add"});
    ends[from] = to;
  }
  std::vector<Jump> jumps;
  jumps.reserve(ends.size());
  for (const auto& [from, to] : ends) jumps.push_back({from, to});
  return board.with_jumps(std::move(jumps));
}

}  // namespace chutes
