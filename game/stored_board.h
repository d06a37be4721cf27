// Lets base/bytes.h pack a board. It is part of checkpoint format 2.
#pragma once

#include "base/bytes.h"
#include "chutes/board.h"

namespace chutes {

auto growing_members(Is<Jump> auto& jump) { return std::tie(jump.from, jump.to); }
auto growing_members(Is<SpecialSquare> auto& special) {
  return std::tie(special.square, special.missed_turns, special.kind);
}

inline void pack_into(std::string& bytes, const Board& board) {
  bytes += pack(board.squares(), board.width(), board.jumps(), board.specials());
}

inline void unpack_from(std::string_view& bytes, Board& board) {
  Square squares = 0;
  Square width = 0;
  std::vector<Jump> jumps;
  std::vector<SpecialSquare> specials;
  unpack_from(bytes, squares);
  unpack_from(bytes, width);
  unpack_from(bytes, jumps);
  unpack_from(bytes, specials);
  // Release 1.1.0 stored no kind, and no missed turns for a square that rolls again.
  for (SpecialSquare& special : specials) {
    if (special == SpecialSquare{special.square}) special = SpecialSquare::again(special.square);
  }
  board = Board(squares, std::move(jumps), width, std::move(specials));
}

}  // namespace chutes
