// Moves a pool of pieces through one round of rolls. Movers differ in speed, and never in their results.
#pragma once

#include <memory>
#include <span>

#include "chutes/game.h"
#include "sim/roll_stream.h"

namespace chutes {

class Mover {
 public:
  /// Pieces from `finished` up have ended, and those from `stuck` up are stuck.
  struct Marks {
    PackedPiece start = 0;
    PackedPiece finished = 0;
    PackedPiece stuck = 0;
  };

  Mover() = default;
  Mover(const Mover&) = delete;
  Mover& operator=(const Mover&) = delete;
  virtual ~Mover() = default;

  [[nodiscard]] virtual Marks marks() const = 0;
  /// Rolls each piece `steps` times, at most kRound, and sets its counts. Both `pieces` and `rolls`, which
  /// is a buffer of kRound bytes a piece, have room for whole rows. Pieces that fill the last row are moved
  /// too, so they must be this mover's. Turns that the counts do not hold are added to
  /// `more_turns`, which has room for whole rows too.
  virtual void roll(RollStream& stream, std::size_t steps, std::span<PackedPiece> pieces, std::uint8_t* rolls,
                    std::uint64_t* more_turns) const = 0;
};

/// For any game, which must outlive it. The more `pieces` it will move, the larger a table is worth making.
std::unique_ptr<Mover> table_mover(const Game& game, std::uint64_t pieces,
                                   const Kernels& kernels = best_kernels());

/// Both are for a game that fits_in_bytes.
ByteBoard byte_board(const Game& game);
std::unique_ptr<Mover> byte_mover(const Game& game, const Kernels& kernels = best_kernels());

}  // namespace chutes
