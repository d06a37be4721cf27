// Pieces on a ByteBoard that need no numbers. All roll in step, so those that finish at each step are the
// histogram.
#pragma once

#include <algorithm>

#include "sim/roll_stream.h"

namespace chutes {

class ByteHerd {
 public:
  /// Entry s counts the pieces that had finished after step s.
  using Finishes = std::array<std::uint64_t, kRound>;

  /// `board` must outlive it.
  ByteHerd(const ByteBoard& board, std::size_t most_pieces)
      : board_(&board), squares_(whole_rows(most_pieces) + kRow) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  void add(std::uint8_t square, std::size_t pieces) {
    std::fill_n(&squares_[size_], pieces, square);
    size_ += pieces;
  }
  /// Those of these whole rows that are still playing.
  void add_playing(std::span<const std::uint8_t> squares, const Kernels& kernels) {
    size_ += kernels.copy_below(squares.data(), squares.size(), board_->finished(), &squares_[size_]);
  }

  /// Rolls each piece `steps` times, at most kRound, and drops those that end.
  Finishes roll(RollStream& stream, std::size_t steps) {
    const std::size_t padded = whole_rows(size_);
    std::fill_n(&squares_[size_], padded - size_, ByteBoard::kStuck);
    Finishes finishes{};
    size_ = 0;
    for (std::size_t first = 0; first < padded; first += kMostPieces) {
      const Rolls rolls = stream.round_for(padded - first, steps);
      stream.kernels().move(*board_, rolls, &squares_[first], finishes.data());
      add_playing({&squares_[first], rolls.count}, stream.kernels());
    }
    return finishes;
  }

 private:
  const ByteBoard* board_;
  Aligned<std::uint8_t> squares_;
  std::size_t size_ = 0;
};

}  // namespace chutes
