#include "sim/roll_stream.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace chutes {
namespace {

/// Vose's method in integers, so that no rounding can give a share to a face that has none.
std::vector<AliasColumn> alias_columns(const std::vector<double>& chances) {
  constexpr std::uint64_t kFull = std::uint64_t{1} << AliasColumn::kBits;
  const std::size_t count = std::max(std::bit_ceil(chances.size()), LoadedDie::kColumns);
  std::vector<std::uint64_t> shares(count);
  for (std::size_t face = 0; face < chances.size(); ++face) {
    shares[face] = std::llround(chances[face] * static_cast<double>(count * kFull));
  }
  *std::ranges::max_element(shares) +=
      (count * kFull) - std::accumulate(shares.begin(), shares.end(), std::uint64_t{0});

  std::vector<AliasColumn> columns(count);
  std::vector<std::uint16_t> short_faces;
  std::vector<std::uint16_t> tall_faces;
  for (std::size_t face = 0; face < count; ++face) {
    columns[face].alias = static_cast<std::uint16_t>(face);
    (shares[face] < kFull ? short_faces : tall_faces).push_back(columns[face].alias);
  }
  while (!short_faces.empty()) {
    const std::uint16_t face = short_faces.back();
    const std::uint16_t donor = tall_faces.back();
    short_faces.pop_back();
    columns[face] = {shares[face], donor};
    shares[donor] -= kFull - shares[face];
    if (shares[donor] < kFull) {
      tall_faces.pop_back();
      short_faces.push_back(donor);
    }
  }
  return columns;
}

/// A face of a die too large for the kernels, from 64 random bits.
std::uint16_t large_face(const ReadyDice& dice, std::uint64_t bits) {
  if (dice.fair) {
    const auto faces = static_cast<std::uint32_t>(dice.faces);
    for (;; bits = spare_bits(bits + 1)) {
      const std::uint64_t product = (bits >> 32U) * faces;
      const auto rest = static_cast<std::uint32_t>(product);
      if (rest >= faces || rest >= (0U - faces) % faces) return static_cast<std::uint16_t>(product >> 32U);
    }
  }
  const auto column = static_cast<std::uint16_t>(bits & (dice.columns.size() - 1));
  // An index, since a branch here would be mispredicted.
  const std::array faces{dice.columns[column].alias, column};
  return faces[static_cast<std::size_t>(bits >> (64 - AliasColumn::kBits) < dice.columns[column].threshold)];
}

}  // namespace

ReadyDice::ReadyDice(const Dice& dice)
    : Outcomes(dice),
      faces(dice.die->faces()),
      fair(dice.die->is_fair()),
      columns(fair ? std::vector<AliasColumn>{} : alias_columns(dice.die->chances())) {}

RollStream::RollStream(const Dice& dice, const StreamKey& key, const Kernels& kernels)
    : dice_(dice), kernels_(kernels) {
  std::array<std::uint32_t, (sizeof lanes_.words + sizeof lanes_.spare) / sizeof(std::uint32_t)> halves{};
  seed_sequence(key).generate(halves.begin(), halves.end());
  std::size_t next = 0;
  const auto word = [&] {
    next += 2;
    return (std::uint64_t{halves[next - 1]} << 32U) | halves[next - 2];
  };
  for (auto& words : lanes_.words) std::ranges::generate(words, word);
  lanes_.spare = word();
  for (int face = 0; face < dice_.faces && face < std::ssize(marks_); ++face)
    marks_[face] = static_cast<std::uint8_t>(dice_.mark(face));
  if (dice_.columns.size() == LoadedDie::kColumns) std::ranges::copy(dice_.columns, loaded_.columns.begin());
}

template <class Roll>
void RollStream::add_one_large_die(std::span<Roll> rolls) {
  for (std::size_t at = 0; at < rolls.size();) {
    for (const std::uint64_t bits : next_row(lanes_))
      rolls[at++] += static_cast<Roll>(dice_.mark(large_face(dice_, bits)));
  }
}

void RollStream::throw_one_die(std::span<std::uint8_t> faces) {
  if (dice_.fair && dice_.faces <= FairDie::kMostFaces) {
    kernels_.throw_fair(lanes_, FairDie(dice_.faces), faces.data(), faces.size());
  } else if (dice_.columns.size() == LoadedDie::kColumns) {
    kernels_.throw_loaded(lanes_, loaded_, faces.data(), faces.size());
  } else {
    std::ranges::fill(faces, 0);
    return add_one_large_die(faces);
  }
  if (!dice_.marks_are_faces()) kernels_.mark_faces(marks_, faces.data(), faces.size());
}

void RollStream::fill(std::span<std::uint8_t> rolls) {
  throw_one_die(rolls);
  for (int die = 1; die < dice_.dice(); ++die) {
    one_die_.resize(rolls.size());
    throw_one_die(one_die_);
    // NOLINTNEXTLINE(modernize-use-ranges): that form tests both ends, and so is not vectorised
    std::transform(rolls.begin(), rolls.end(), one_die_.begin(), rolls.begin(), std::plus<std::uint8_t>());
  }
}

Rolls RollStream::round_for(std::size_t pieces, std::size_t steps, std::size_t slot) {
  // Streams share it so that it stays in the cache.
  thread_local std::array<Aligned<std::uint8_t>, ByteRaces::kMostSeats> slots;
  slots[slot].resize(kRound * kMostPieces);
  const Rolls rolls{slots[slot].data(), steps, std::min(whole_rows(pieces), kMostPieces)};
  fill(std::span(rolls.faces, kRound * rolls.count));
  return rolls;
}

void RollStream::fill(std::span<std::uint16_t> rolls) {
  std::ranges::fill(rolls, 0);
  for (int die = 0; die < dice_.dice(); ++die) add_one_large_die(rolls);
}

}  // namespace chutes
