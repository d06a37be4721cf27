// The fast engine's rolls, made in bulk. A roll is counted from the least that the dice can add up to.
#pragma once

#include <span>
#include <vector>

#include "base/stream_key.h"
#include "chutes/rules.h"
#include "sim/kernels/kernels.h"

namespace chutes {

/// A game's dice, made ready for drawing. A fair die is exactly fair, a loaded one is right to 2^-50 a
/// face, and a face of weight zero is never drawn.
struct Dice {
  explicit Dice(const Rules& rules);

  /// How many values a roll can have.
  [[nodiscard]] int range() const { return (count * (faces - 1)) + 1; }
  [[nodiscard]] bool fit_in_bytes() const { return range() <= 256; }

  int count;
  int faces;
  bool fair;
  std::vector<AliasColumn> columns;  ///< a power of two of them, and at least LoadedDie::kColumns
};

/// `size` rounded up to whole rows.
constexpr std::size_t whole_rows(std::size_t size) { return (size + kRow - 1) / kRow * kRow; }

class RollStream {
 public:
  /// `dice` must outlive it.
  RollStream(const Dice& dice, const StreamKey& key, const Kernels& kernels = best_kernels());

  /// The size is a multiple of three rows. Bytes serve only dice that fit in them.
  void fill(std::span<std::uint8_t> rolls);
  void fill(std::span<std::uint16_t> rolls);

 private:
  void throw_one_die(std::span<std::uint8_t> faces);
  template <class Roll>
  void add_one_large_die(std::span<Roll> rolls);

  Lanes lanes_;
  const Dice* dice_;
  Kernels kernels_;
  LoadedDie loaded_;
  std::vector<std::uint8_t> one_die_;
};

}  // namespace chutes
