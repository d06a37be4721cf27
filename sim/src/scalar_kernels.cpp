// The definition of the fast engine's stream, and its kernels on a processor without vectors.
#include <bit>

#include "kernels.h"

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
    if (pieces[at] < ByteBoard::kStuck) playing[kept++] = pieces[at];
  }
  return kept;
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

Kernels scalar_kernels() { return {throw_fair, throw_loaded, move}; }

}  // namespace chutes
