// The moves by table of scalar_kernels.cpp in Highway. A part of vector_kernels.cpp.

constexpr hn::CappedTag<std::uint32_t, 8> kEntries;
constexpr hn::Rebind<std::uint8_t, decltype(kEntries)> kByteEach;
constexpr std::size_t kEntriesAVector = hn::MaxLanes(kEntries);
using Entries = hn::Vec<decltype(kEntries)>;

/// With the chosen lanes at the front.
HWY_INLINE Entries packed(Entries entries, hn::Mask<decltype(kEntries)> chosen) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return hn::Compress(entries, chosen);
#else
  const Entries order = hn::PromoteTo(
      kEntries,
      hn::LoadU(kByteEach,
                kPackings<std::uint8_t>[static_cast<std::size_t>(bits_of(kEntries, chosen))].data()));
  return hn::TableLookupLanes(entries, hn::IndicesFromVec(kEntries, order));
#endif
}

/// On x86, separate loads beat a gather, and a wider one too.
HWY_INLINE Entries look_up(const std::uint32_t* entries, const std::uint32_t* indices) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  const hn::Repartition<std::uint64_t, decltype(kEntries)> twos;
  const auto four = [&](std::size_t at) HWY_ATTR {
    std::array<std::uint64_t, 2> pairs;
    std::memcpy(pairs.data(), indices + at, sizeof pairs);
    const auto one = [&](std::uint64_t index) HWY_ATTR { return hn::Set(kEntries, entries[index]); };
    const Entries first = hn::OddEven(one(pairs[0] >> 32U), one(pairs[0] & UINT32_MAX));
    const Entries second = hn::OddEven(one(pairs[1] >> 32U), one(pairs[1] & UINT32_MAX));
    return hn::BitCast(kEntries, hn::OddEven(hn::BitCast(twos, second), hn::BitCast(twos, first)));
  };
  return hn::ConcatUpperLower(kEntries, four(4), four(0));
#else
  const hn::RebindToSigned<decltype(kEntries)> offsets;
  return hn::GatherIndex(kEntries, entries, hn::BitCast(offsets, hn::Load(kEntries, indices)));
#endif
}

/// Between the first pass and the last, `places` holds the index of each piece's next entry.
template <bool kIsScaled>
HWY_INLINE void take_steps(const RollTable table, Rolls rolls, std::uint32_t* HWY_RESTRICT places,
                           std::uint32_t* HWY_RESTRICT records) {
  const Entries counts = hn::Set(kEntries, (1U << table.count_bits) - 1);
  const Entries count_bits = hn::Set(kEntries, table.count_bits);
  const auto aim = [&](Entries place, std::size_t step, std::size_t at) HWY_ATTR {
    const Entries row = kIsScaled ? place * hn::Set(kEntries, table.scale) : place;
    hn::Store(row + hn::PromoteTo(kEntries, hn::LoadU(kByteEach, rolls.of_step(step) + at)), kEntries,
              places + at);
  };
  const auto arrive = [&](std::size_t at) HWY_ATTR {
    const Entries entry = look_up(table.entries, places + at);
    hn::Store(hn::Load(kEntries, records + at) + (entry & counts), kEntries, records + at);
    return entry >> count_bits;
  };
  for (std::size_t at = 0; at < rolls.count; at += kEntriesAVector)
    aim(hn::Load(kEntries, places + at), 0, at);
  for (std::size_t step = 1; step < rolls.steps; ++step) {
    for (std::size_t at = 0; at < rolls.count; at += kEntriesAVector) aim(arrive(at), step, at);
  }
  for (std::size_t at = 0; at < rolls.count; at += kEntriesAVector)
    hn::Store(arrive(at), kEntries, places + at);
}

void move_by_table(const RollTable& table, Rolls rolls, std::size_t first, TablePieces& pieces) {
  if (table.scale == 1) {
    take_steps<false>(table, rolls, &pieces.places[first], &pieces.records[first]);
  } else {
    take_steps<true>(table, rolls, &pieces.places[first], &pieces.records[first]);
  }
  const hn::RebindToSigned<decltype(kEntries)> signs;
  const Entries finish = hn::Set(kEntries, table.finish);
  std::size_t playing = pieces.playing;
  std::size_t ended = pieces.ended;
  for (std::size_t at = first; at < first + rolls.count; at += kEntriesAVector) {
    const Entries places = hn::Load(kEntries, &pieces.places[at]);
    const Entries records = hn::Load(kEntries, &pieces.records[at]);
    const Entries without_rolls = hn::AndNot(hn::Set(kEntries, RollTable::kOneTurn - 1), records);
    const auto plays_on = hn::RebindMask(kEntries, hn::BitCast(signs, places) < hn::BitCast(signs, finish));
    const Entries at_the_end = hn::IfThenElse(places == finish, records, without_rolls);
    hn::StoreU(packed(places, plays_on), kEntries, &pieces.places[playing]);
    hn::StoreU(packed(without_rolls, plays_on), kEntries, &pieces.records[playing]);
    hn::StoreU(packed(at_the_end, hn::Not(plays_on)), kEntries, &pieces.ended_records[ended]);
    const std::size_t kept = hn::CountTrue(kEntries, plays_on);
    playing += kept;
    ended += kEntriesAVector - kept;
  }
  pieces.playing = playing;
  pieces.ended = ended;
}

void put_table_into(Kernels& kernels) { kernels.move_by_table = move_by_table; }
