// The fast engine's rolls, made in bulk. Each is the number of its outcome.
#pragma once

#include <algorithm>
#include <boost/align/aligned_allocator.hpp>
#include <span>
#include <utility>
#include <vector>

#include "base/stream_key.h"
#include "game/outcomes.h"
#include "sim/kernels/kernels.h"

namespace chutes {

/// A game's dice, made ready for drawing. A fair die is exactly fair, a loaded one is right to 2^-50 a
/// face, and a face of weight zero is never drawn.
struct ReadyDice : Outcomes {
  explicit ReadyDice(const Dice& dice);

  [[nodiscard]] bool fit_in_bytes() const { return count() <= 256; }

  int faces;
  bool fair;
  std::vector<AliasColumn> columns;  ///< a power of two of them, and at least LoadedDie::kColumns
};

/// `size` rounded up to whole rows.
constexpr std::size_t whole_rows(std::size_t size) { return (size + kRow - 1) / kRow * kRow; }

/// Begins on a row, so that no vector straddles two cache lines.
template <class Value>
using Aligned = std::vector<Value, boost::alignment::aligned_allocator<Value, kRow>>;

class RollStream {
 public:
  RollStream(const Dice& dice, const StreamKey& key, const Kernels& kernels = best_kernels());

  /// The size is a multiple of three rows. Bytes serve only dice that fit in them.
  void fill(std::span<std::uint8_t> rolls);
  void fill(std::span<std::uint16_t> rolls);

  /// A round's rolls for the next of `pieces`, in whole rows and for at most kMostPieces. They last until a
  /// stream on this thread is asked again with the same `slot`.
  Rolls round_for(std::size_t pieces, std::size_t steps, std::size_t slot = 0);

  [[nodiscard]] const ReadyDice& dice() const { return dice_; }
  [[nodiscard]] const Kernels& kernels() const { return kernels_; }

 private:
  void throw_one_die(std::span<std::uint8_t> faces);
  template <class Roll>
  void add_one_large_die(std::span<Roll> rolls);

  Lanes lanes_;
  ReadyDice dice_;
  Kernels kernels_;
  LoadedDie loaded_;
  FaceMarks marks_{};
  std::vector<std::uint8_t> one_die_;
};

/// The fast engine's rolls, one at a time.
class RollQueue {
 public:
  explicit RollQueue(RollStream stream) : stream_(std::move(stream)) {}
  RollQueue(const Dice& dice, const StreamKey& key) : stream_(dice, key) {}

  Outcome roll() {
    if (taken_ == kSize) refill();
    return Outcome{rolls_[taken_++]};
  }

  /// At most RaceLanes::kLanes, which last until the next call. Some rolls may be passed over.
  std::span<std::uint16_t> take(std::size_t rolls) {
    if (taken_ + rolls > kSize) refill();
    return std::span(rolls_).subspan(std::exchange(taken_, taken_ + rolls), rolls);
  }

  /// Takes so many rolls, and counts each value.
  void count(std::size_t rolls, std::span<std::uint32_t> counts) {
    while (rolls > 0) {
      if (taken_ == kSize) refill();
      const std::size_t now = std::min(rolls, kSize - taken_);
      for (const std::uint16_t roll : std::span(rolls_).subspan(taken_, now)) ++counts[roll];
      taken_ += now;
      rolls -= now;
    }
  }

 private:
  static constexpr std::size_t kSize = kRound * kRow;

  void refill() {
    taken_ = 0;
    if (!stream_.dice().fit_in_bytes()) return stream_.fill(rolls_);
    stream_.fill(bytes_);
    std::ranges::copy(bytes_, rolls_.begin());
  }

  RollStream stream_;
  alignas(kRow) std::array<std::uint8_t, kSize> bytes_{};
  std::array<std::uint16_t, kSize> rolls_{};
  std::size_t taken_ = kSize;
};

}  // namespace chutes
