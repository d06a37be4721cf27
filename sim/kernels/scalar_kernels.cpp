// The definition of the fast engine's stream, and its kernels on a processor without vectors.
#include <bit>

#include "sim/kernels/kernels.h"

namespace chutes {
namespace {

template <class Part>
auto next_row_as(Lanes& lanes) {
  return std::bit_cast<std::array<Part, kRow / sizeof(Part)>>(next_row(lanes));
}

/// Two rows of draws give three rows of faces: the first row the even bytes, the second the odd.
void throw_fair(Lanes& lanes, const FairDie& die, std::uint8_t* faces, std::size_t size) {
  for (std::size_t group = 0; group < size; group += FairDie::kFacesADraw * kRow) {
    for (std::size_t parity = 0; parity < 2; ++parity) {
      for (std::size_t at = group + parity; const std::uint16_t raw : next_row_as<std::uint16_t>(lanes)) {
        std::uint32_t draw = die.accepted(raw, lanes.spare + at);
        for (std::size_t digit = 0; digit < FairDie::kFacesADraw; ++digit) {
          draw = (draw % 65536) * die.faces;
          faces[at + (digit * kRow)] = static_cast<std::uint8_t>(draw / 65536);
        }
        at += 2;
      }
    }
  }
  lanes.spare += size;
}

void throw_loaded(Lanes& lanes, const LoadedDie& die, std::uint8_t* faces, std::size_t size) {
  for (std::size_t row = 0; row < size; row += kRow) {
    const auto high = next_row_as<std::uint8_t>(lanes);
    const auto low = next_row_as<std::uint8_t>(lanes);
    for (std::size_t at = 0; at < kRow; ++at) {
      faces[row + at] = die.face(high[at], low[at], lanes.spare + row + at);
    }
  }
  lanes.spare += size;
}

std::size_t move(const ByteBoard& board, const std::uint8_t* rolls, std::size_t steps, std::uint8_t* pieces,
                 std::size_t count, std::uint8_t* playing, std::uint64_t* finished) {
  for (std::size_t step = 0; step < steps; ++step) {
    std::uint64_t done = 0;
    for (std::size_t at = 0; at < count; ++at) {
      const int target = pieces[at] + rolls[(step * count) + at];
      if (target <= board.last_target) pieces[at] = board.landing[target];
      done += pieces[at] == ByteBoard::kFinished ? 1 : 0;
    }
    finished[step] += done;
  }
  std::size_t kept = 0;
  for (std::size_t at = 0; at < count; ++at) {
    if (pieces[at] < ByteBoard::kFinished) playing[kept++] = pieces[at];
  }
  return kept;
}

BytePiece after_one_roll(const ByteBoard& board, BytePiece piece, std::uint8_t roll) {
  const bool third_six = roll == board.six && piece.sixes == 2;
  const bool again = roll == board.six && !third_six;
  if (third_six) {
    piece.square = piece.began_on;
  } else if (piece.square + roll <= board.last_target) {
    piece.square = board.landing[piece.square + roll];
  }
  piece.counts += again && piece.square != ByteBoard::kFinished ? 1 : kOneTurn + 1;
  piece.sixes = again && board.cancels ? piece.sixes + 1 : 0;
  if (!again) piece.began_on = piece.square;
  return piece;
}

void move_counting(const ByteBoard& board, const std::uint8_t* rolls, std::size_t steps, PackedPiece* pieces,
                   std::size_t count) {
  for (std::size_t at = 0; at < count; ++at) {
    const std::uint8_t* own_rolls = rolls + first_roll(at);
    auto piece = std::bit_cast<BytePiece>(pieces[at] & ~kCountsMask);
    for (std::size_t step = 0; step < steps && piece.square < ByteBoard::kFinished; ++step) {
      piece = after_one_roll(board, piece, own_rolls[step * kRow]);
    }
    pieces[at] = std::bit_cast<PackedPiece>(piece);
  }
}

void move_by_table(const RollTable& table, std::uint8_t* rolls, PackedPiece* pieces, std::size_t count) {
  const PackedPiece counts_mask = (1U << table.count_bits) - 1;
  for (std::size_t at = 0; at < count; ++at) {
    PackedPiece piece = pieces[at] & ~counts_mask;
    for (std::size_t step = 0; step < kRound;) {
      std::size_t column = 0;
      for (const std::size_t end = step + table.run; step < end; ++step) {
        column = (column * table.range) + rolls[first_roll(at) + (step * kRow)];
      }
      piece = table.entries[(piece >> table.count_bits) + column] + (piece & counts_mask);
    }
    pieces[at] = piece;
  }
}

std::uint64_t at_least(const PackedPiece* pieces, PackedPiece least) {
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < kRow; ++at) bits = (2 * bits) + (pieces[at] >= least ? 1 : 0);
  return bits;
}

}  // namespace

std::array<std::uint64_t, kLanes> next_row(Lanes& lanes) {
  std::array<std::uint64_t, kLanes> row{};
  auto& [a, b, c, d] = lanes.words;
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    row[lane] = std::rotl(a[lane] + d[lane], 23) + a[lane];
    const std::uint64_t shifted = b[lane] << 17U;
    c[lane] ^= a[lane];
    d[lane] ^= b[lane];
    b[lane] ^= c[lane];
    a[lane] ^= d[lane];
    c[lane] ^= shifted;
    d[lane] = std::rotl(d[lane], 45);
  }
  return row;
}

Kernels scalar_kernels() { return {throw_fair, throw_loaded, move, move_counting, move_by_table, at_least}; }

}  // namespace chutes
