// The dice of scalar_kernels.cpp in Highway. A part of vector_kernels.cpp.

/// The generators whose bytes lie in one vector's slice of each row.
class Slice {
 public:
  HWY_INLINE Slice(const Lanes& lanes, std::size_t byte)
      : lane_(byte / sizeof(std::uint64_t)),
        a_(hn::Load(kWords, &lanes.words[0][lane_])),
        b_(hn::Load(kWords, &lanes.words[1][lane_])),
        c_(hn::Load(kWords, &lanes.words[2][lane_])),
        d_(hn::Load(kWords, &lanes.words[3][lane_])) {}

  HWY_INLINE Words next() {
    const Words result = hn::RotateRight<64 - 23>(a_ + d_) + a_;
    const Words shifted = hn::ShiftLeft<17>(b_);
    const Words d = d_ ^ b_;
    b_ = hn::Xor3(a_, b_, c_);
    c_ = hn::Xor3(a_, c_, shifted);
    a_ = a_ ^ d;
    d_ = hn::RotateRight<64 - 45>(d);
    return result;
  }

  HWY_INLINE void store(Lanes& lanes) const {
    hn::Store(a_, kWords, &lanes.words[0][lane_]);
    hn::Store(b_, kWords, &lanes.words[1][lane_]);
    hn::Store(c_, kWords, &lanes.words[2][lane_]);
    hn::Store(d_, kWords, &lanes.words[3][lane_]);
  }

 private:
  std::size_t lane_;
  Words a_, b_, c_, d_;
};

/// The draws that would bias the die are mended afterwards, as a branch for each could not be predicted.
class Rejects {
 public:
  HWY_INLINE Rejects(const FairDie& die, std::uint64_t spare, std::uint8_t* faces)
      : die_(&die), spare_(spare), faces_(faces) {}

  /// `bits` has one for each draw whose first face is so far past `at`.
  HWY_INLINE void add(std::size_t& count, std::size_t at, std::uint64_t bits) {
    list_[count] = {at, bits};
    count += bits != 0 ? 1 : 0;
    if (HWY_UNLIKELY(count == list_.size())) mend(std::exchange(count, 0));
  }

  HWY_NOINLINE void mend(std::size_t count) const {
    for (auto [first, bits] : std::span(list_).first(count)) {
      for (; bits != 0; bits &= bits - 1) {
        const std::size_t at = first + std::countr_zero(bits);
        // A draw of 0 is always among the rejected.
        die_->write_faces(die_->accepted(0, spare_ + at), faces_ + at);
      }
    }
  }

 private:
  struct Vector {
    std::size_t at;
    std::uint64_t bits;
  };

  const FairDie* die_;
  std::uint64_t spare_;
  std::uint8_t* faces_;
  std::array<Vector, 64> list_;
};

void throw_fair(Lanes& lanes, const FairDie& die, std::uint8_t* HWY_RESTRICT faces, std::size_t size) {
  constexpr std::uint64_t kOddBytes = 0xAAAA'AAAA'AAAA'AAAAU & kEveryLane;
  const Draws base = hn::Set(kDraws, die.faces);
  const Draws high_base = hn::ShiftLeft<8>(base);  // puts a face in the high byte
  const Draws to_the_top_bit = hn::Set(kDraws, static_cast<std::uint16_t>(0x8000 - die.reject_below));
  const auto rejected = [&](Draws rest) HWY_ATTR {
    return ~top_bits(hn::BitCast(kBytes, hn::SaturatedAdd(rest, to_the_top_bit))) & kOddBytes;
  };
  Rejects rejects(die, lanes.spare, faces);
  std::size_t listed = 0;
  for (std::size_t byte = 0; byte < kRow; byte += kWidth) {
    Slice slice(lanes, byte);
    for (std::size_t at = byte; at < size; at += FairDie::kFacesADraw * kRow) {
      Draws even = hn::BitCast(kDraws, slice.next());
      Draws odd = hn::BitCast(kDraws, slice.next());
      for (std::size_t digit = 0; digit < FairDie::kFacesADraw; ++digit) {
        store(hn::OddEven(hn::BitCast(kBytes, hn::MulHigh(odd, high_base)),
                          hn::BitCast(kBytes, hn::MulHigh(even, base))),
              faces + at + (digit * kRow));
        even = even * base;
        odd = odd * base;
      }
      rejects.add(listed, at, (rejected(even) >> 1U) | rejected(odd));
    }
    slice.store(lanes);
  }
  rejects.mend(listed);
  lanes.spare += size;
}

/// One byte of each column, as a table to shuffle.
template <class ByteOf>
HWY_INLINE Bytes column_table(const LoadedDie& die, ByteOf byte_of) {
  HWY_ALIGN std::array<std::uint8_t, LoadedDie::kColumns> table{};
  for (std::size_t column = 0; column < table.size(); ++column) {
    table[column] = static_cast<std::uint8_t>(byte_of(die.columns[column], column));
  }
  return hn::LoadDup128(kBytes, table.data());
}

void throw_loaded(Lanes& lanes, const LoadedDie& die, std::uint8_t* HWY_RESTRICT faces, std::size_t size) {
  const Bytes aliases =
      column_table(die, [](const AliasColumn& column, std::size_t) { return column.alias; });
  const Bytes highs = column_table(die, [](const AliasColumn& column, std::size_t) {
    return column.threshold >> (LoadedDie::kSpareBits + 4);
  });
  // With the column's number in the low bits, a whole byte of the draw can be compared.
  const Bytes lows = column_table(die, [](const AliasColumn& column, std::size_t number) {
    return ((column.threshold >> LoadedDie::kSpareBits) * LoadedDie::kColumns) + number;
  });
  for (std::size_t byte = 0; byte < kRow; byte += kWidth) {
    Slice slice(lanes, byte);
    for (std::size_t at = byte; at < size; at += kRow) {
      const Bytes high = hn::BitCast(kBytes, slice.next());
      const Bytes low = hn::BitCast(kBytes, slice.next());
      const Bytes column = low & hn::Set(kBytes, LoadedDie::kColumns - 1);
      const Bytes high_threshold = hn::TableLookupBytes(highs, column);
      const Bytes low_threshold = hn::TableLookupBytes(lows, column);
      const auto level = high == high_threshold;
      const auto below = hn::Or(high < high_threshold, hn::And(level, low < low_threshold));
      hn::StoreU(hn::IfThenElse(below, column, hn::TableLookupBytes(aliases, column)), kBytes, faces + at);
      const auto tied = hn::And(level, low == low_threshold);
      if (HWY_LIKELY(hn::AllFalse(kBytes, tied))) continue;
      HWY_ALIGN std::array<std::uint8_t, 2 * kWidth> draws{};
      hn::Store(high, kBytes, draws.data());
      hn::Store(low, kBytes, draws.data() + kWidth);
      for (std::uint64_t bits = bits_of(kBytes, tied); bits != 0; bits &= bits - 1) {
        const int lane = std::countr_zero(bits);
        faces[at + lane] = die.face(draws[lane], draws[kWidth + lane], lanes.spare + at + lane);
      }
    }
    slice.store(lanes);
  }
  lanes.spare += size;
}

/// A pair of rolls fits in a byte, so two pairs share a 16-bit product.
void pair_rolls(Rolls rolls, std::uint16_t range) {
  for (std::size_t step = 0; step < rolls.steps; step += 2) {
    for (std::size_t at = 0; at < rolls.count; at += kWidth) {
      const Draws firsts = hn::BitCast(kDraws, load(rolls.of_step(step) + at)) * hn::Set(kDraws, range);
      store(hn::BitCast(kBytes, firsts) + load(rolls.of_step(step + 1) + at), rolls.of_step(step / 2) + at);
    }
  }
}

void mark_faces(const FaceMarks& marks, std::uint8_t* faces, std::size_t size) {
  constexpr std::uint8_t kHalf = FairDie::kMostFaces / 2;
  const Bytes lower = hn::LoadDup128(kBytes, marks.data());
  const Bytes upper = hn::LoadDup128(kBytes, &marks[kHalf]);
  for (std::size_t at = 0; at < size; at += kWidth) {
    const Bytes face = load(faces + at);
    const Bytes in_half = face & all(kHalf - 1);
    store(hn::IfThenElse(face == in_half, hn::TableLookupBytes(lower, in_half),
                         hn::TableLookupBytes(upper, in_half)),
          faces + at);
  }
}

void put_dice_into(Kernels& kernels) {
  kernels.mark_faces = mark_faces;
  kernels.pair_rolls = pair_rolls;
  kernels.throw_fair = throw_fair;
  kernels.throw_loaded = throw_loaded;
}
