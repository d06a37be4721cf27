// The races in lanes of scalar_kernels.cpp, in Highway. A part of vector_kernels.cpp, after vector_table.h.

HWY_INLINE Entries each(std::size_t value) { return hn::Set(kEntries, static_cast<std::uint32_t>(value)); }
HWY_INLINE Entries in(const RaceLanes::Field& field, std::size_t lane) {
  return hn::Load(kEntries, &field[lane]);
}
HWY_INLINE void put(Entries values, RaceLanes::Field& field, std::size_t lane) {
  hn::Store(values, kEntries, &field[lane]);
}
HWY_INLINE auto has_flag(Entries pieces, std::uint32_t flag) { return (pieces & each(flag)) == each(flag); }

/// A flag, as the top bit.
template <std::uint32_t kFlag>
HWY_INLINE Entries on_top(Entries pieces) {
  return hn::ShiftLeft<std::countl_zero(kFlag)>(pieces);
}

/// Adds the lanes whose top bits are set, and returns the new end of the list.
HWY_INLINE std::uint8_t* list_lanes(std::uint8_t* end, std::size_t first, Entries tops) {
  constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101;
  const auto bits =
      static_cast<unsigned>(bits_of(kEntries, HWY_ARCH_X86 ? hn::MaskFromVec(tops) : tops > each(INT32_MAX)));
  const std::uint64_t lanes =
      std::bit_cast<std::uint64_t>(kPackings<std::uint8_t>[bits]) + (first * kEachByte);
  std::memcpy(end, &lanes, sizeof lanes);
  return end + std::popcount(bits);
}

/// `seats` is a constant where that lets the loop over slots go.
template <class Count>
HWY_INLINE void take_steps(RaceLanes& lanes, Count seats) {
  const std::uint32_t* const entries = lanes.words.entries;
  const Entries key_shift = each(lanes.words.key_shift);
  RaceLanes::Slot* const slots = lanes.slots;
  std::uint8_t* meetings = lanes.meetings.lanes.data();
  std::uint8_t* departures = lanes.departures.lanes.data();
  for (std::size_t lane = 0, in_use = lanes.in_use; lane < in_use; lane += kEntriesAVector) {
    const Entries mover = look_up(entries, &lanes.entry[lane]);
    const Entries movers_rolls = in(slots[0].rolls, lane) + (mover & each(PieceWords::kIsARoll));
    const Entries turn_step =
        hn::IfThenElseZero(has_flag(mover, PieceWords::kEndsTurn), in(lanes.turn_step, lane));
    const auto moves_up = turn_step == each(1);
    const Entries key = mover >> key_shift;
    auto meets = hn::FirstN(kEntries, 0);
    Entries piece = mover;
    Entries rolls = movers_rolls;
    for (std::size_t slot = 1; slot < seats; ++slot) {
      const Entries next_piece = in(slots[slot].piece, lane);
      const Entries next_rolls = in(slots[slot].rolls, lane);
      meets = hn::Or(meets, (next_piece >> key_shift) == key);
      put(hn::IfThenElse(moves_up, next_piece, piece), slots[slot - 1].piece, lane);
      put(hn::IfThenElse(moves_up, next_rolls, rolls), slots[slot - 1].rolls, lane);
      piece = next_piece;
      rolls = next_rolls;
    }
    put(hn::IfThenElse(moves_up, mover, piece), slots[seats - 1].piece, lane);
    put(hn::IfThenElse(moves_up, movers_rolls, rolls), slots[seats - 1].rolls, lane);
    put(in(lanes.turns, lane) + turn_step, lanes.turns, lane);
    meetings = list_lanes(meetings, lane, hn::IfThenElseZero(meets, on_top<PieceWords::kMayCapture>(mover)));
    const auto needs_a_look = movers_rolls == in(lanes.look_at, lane);
    departures = list_lanes(departures, lane,
                            on_top<PieceWords::kLeaves>(mover) | hn::VecFromMask(kEntries, needs_a_look));
  }
  lanes.meetings.size = meetings - lanes.meetings.lanes.data();
  lanes.departures.size = departures - lanes.departures.lanes.data();
}

void step_races(RaceLanes& lanes, const std::uint16_t* rolls) {
  const hn::Rebind<std::uint16_t, decltype(kEntries)> narrow;
  const Entries row_mask = each(lanes.words.row_mask());
  const Entries columns = each(lanes.words.columns);
  const RaceLanes::Field& movers = lanes.slots[0].piece;
  for (std::size_t lane = 0, in_use = lanes.in_use; lane < in_use; lane += kEntriesAVector) {
    const Entries row = hn::ShiftRight<PieceWords::kRowShift>(in(movers, lane)) & row_mask;
    put((row * columns) + hn::PromoteTo(kEntries, hn::LoadU(narrow, rolls + lane)), lanes.entry, lane);
  }
  if (lanes.seats == 2) return take_steps(lanes, std::integral_constant<std::size_t, 2>());
  if (lanes.seats == 4) return take_steps(lanes, std::integral_constant<std::size_t, 4>());
  take_steps(lanes, lanes.seats);
}

void find_leaders(RaceLanes& lanes) {
  const Entries none = each(RaceLanes::kNone);
  const Entries key_shift = each(lanes.words.key_shift);
  const std::size_t seats = lanes.seats;
  for (std::size_t lane = 0, in_use = lanes.in_use; lane < in_use; lane += kEntriesAVector) {
    Entries highest = each(0);
    Entries leader = none;
    for (std::size_t seat = 0; seat < seats; ++seat) {
      const Entries key = in(lanes.slots[seat].piece, lane) >> key_shift;
      const auto is_level = key == highest;
      highest = hn::Max(highest, key);
      leader = hn::IfThenElse(key == highest, each(seat), leader) | hn::VecFromMask(kEntries, is_level);
    }
    const Entries last = in(lanes.leader, lane);
    const auto round_ends = in(lanes.turns, lane) == in(lanes.round_ends_at, lane);
    leader = hn::IfThenElse(hn::AndNot(leader == none, round_ends), leader, last);
    put(leader, lanes.leader, lane);
    put(counted(in(lanes.lead_changes, lane), hn::Not(hn::Or(leader == last, last == none))),
        lanes.lead_changes, lane);
    put(in(lanes.round_ends_at, lane) + hn::IfThenElseZero(round_ends, each(seats)), lanes.round_ends_at,
        lane);
  }
}

void put_lanes_into(Kernels& kernels) {
  kernels.step_races = step_races;
  kernels.find_leaders = find_leaders;
}
