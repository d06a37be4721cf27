// The races of scalar_kernels.cpp in Highway. A part of vector_kernels.cpp.

/// What a round adds to each race's counts.
struct RoundCounts {
  static_assert(kRound * ByteRaces::kMostSeats < 256);

  alignas(kRow) std::array<std::uint8_t, kMostPieces> turns;
  alignas(kRow) std::array<std::uint8_t, kMostPieces> captures;
};

struct Rival {
  std::uint8_t* squares;
  std::uint8_t home;
};

/// One seat's turn in every race. `rivals` is an array if there is just one, so that it stays in registers.
template <class Board, class Rivals, class Send>
HWY_INLINE void take_turn(const Board board, Bytes finished, const std::uint8_t* rolls, std::size_t count,
                          std::uint8_t* own_squares, const Rivals rivals, std::uint8_t* all_finishers,
                          RoundCounts& counts, const Send send) {
  for (std::size_t at = 0; at < count; at += kWidth) {
    const Bytes from = load(own_squares + at);
    const Moved moved = board.move(from, load(rolls + at));
    const Chosen finishes = moved.squares == finished;
    const Chosen is_open = load(all_finishers + at) == all(0);
    const Bytes finishers = counted(load(all_finishers + at), finishes);
    store(finishers, all_finishers + at);
    store(moved.squares + hn::IfThenElseZero(finishes, finishers), own_squares + at);
    store(counted(load(&counts.turns[at]), is_open), &counts.turns[at]);
    Bytes captures = load(&counts.captures[at]);
    for (const Rival rival : rivals) {
      const Bytes squares = load(rival.squares + at);
      const Chosen is_safe = hn::Or(moved.stayed, squares == all(rival.home));
      const Chosen captured = hn::AndNot(is_safe, squares == moved.squares);
      store(hn::IfThenElse(captured, send(all(rival.home), from, moved.squares), squares),
            rival.squares + at);
      captures = counted(captures, hn::And(captured, is_open));
    }
    store(captures, &counts.captures[at]);
  }
}

void move_races(const ByteBoard& byte_board, const Rolls* rolls, std::size_t first, const ByteRaces& races) {
  const std::size_t count = rolls[0].count;
  const std::size_t seats = races.seats;
  RoundCounts counts;
  std::fill_n(counts.turns.begin(), count, 0);
  std::fill_n(counts.captures.begin(), count, 0);
  // Twice round the table, so that each seat's rivals follow it.
  std::array<Rival, 2 * ByteRaces::kMostSeats> table{};
  for (std::size_t seat = 0; seat < seats; ++seat)
    table[seat] = table[seats + seat] = {races.squares[seat] + first, races.homes[seat]};
  // A swap goes back as far as can be, but no lower than where the mover stood.
  const Chosen swaps = all(races.sent == ByteRaces::Sent::kToTheMover ? 1 : 0) == all(1);
  const auto gently = [swaps, back = all(races.sent == ByteRaces::Sent::kBack ? races.back : UINT8_MAX),
                       zero = all(byte_board.square_zero)](Bytes /*home*/, Bytes from, Bytes to) HWY_ATTR {
    return hn::Max(hn::SaturatedSub(to, back), hn::IfThenElse(swaps, from, zero));
  };
  with_vectors(byte_board, [&](const auto& board) HWY_ATTR {
    for (std::size_t step = 0; step < kRound; ++step) {
      for (std::size_t seat = 0; seat < seats; ++seat) {
        const auto against = [&](auto rivals) HWY_ATTR {
          const auto sending = [&](auto send) HWY_ATTR {
            take_turn(board, all(byte_board.finished()), rolls[seat].of_step(step), count,
                      table[seat].squares, rivals, races.finishers + first, counts, send);
          };
          if (races.sent == ByteRaces::Sent::kHome)
            return sending([](Bytes home, Bytes /*from*/, Bytes /*to*/) HWY_ATTR { return home; });
          sending(gently);
        };
        seats == 2 ? against(std::array{table[seat + 1]}) : against(std::span(&table[seat + 1], seats - 1));
      }
    }
  });
  for (std::size_t at = 0; at < count; at += kWidth) {
    add_to(races.turns + first + at, load(&counts.turns[at]));
    add_to(races.captures + first + at, load(&counts.captures[at]));
  }
}

void sort_races(ByteRaces& races, std::size_t first, std::size_t count, ByteRaces& decided) {
  std::array<std::uint64_t, kMostPieces / kWidth> are_decided{};
  std::size_t all_decided = 0;
  for (std::size_t at = 0; at < count; at += kWidth) {
    const Bytes finishers = load(races.finishers + first + at);
    are_decided[at / kWidth] =
        bits_of(kBytes, is_at_least(finishers, all(static_cast<std::uint8_t>(races.seats - 1))));
    all_decided += std::popcount(are_decided[at / kWidth]);
  }
  const auto sort_field = [&](auto* fields, auto* of_decided) HWY_ATTR {
    auto* open = fields + races.size;
    of_decided += decided.size;
    fields += first;
    for (const std::uint64_t chosen : std::span(are_decided).first(count / kWidth)) {
      pack_chosen(fields, chosen, of_decided);
      pack_chosen(fields, chosen ^ kEveryLane, open);
      of_decided += std::popcount(chosen);
      open += std::popcount(chosen ^ kEveryLane);
      fields += kWidth;
    }
  };
  for (std::size_t seat = 0; seat < races.seats; ++seat)
    sort_field(races.squares[seat], decided.squares[seat]);
  sort_field(races.finishers, decided.finishers);
  sort_field(races.turns, decided.turns);
  sort_field(races.captures, decided.captures);
  races.size += count - all_decided;
  decided.size += all_decided;
}

/// Every seat is compared with every other. Up to the limit of 100 seats that costs less than their rolls.
void rank(const Length* const* turns, std::size_t seats, std::size_t first, Length* places) {
  const hn::Repartition<Length, decltype(kBytes)> lengths;
  constexpr std::size_t kLengths = kWidth / sizeof(Length);
  using Row = std::array<hn::Vec<decltype(lengths)>, kRow / kLengths>;
  const auto of = [&](std::size_t seat, std::size_t part)
                      HWY_ATTR { return hn::LoadU(lengths, turns[seat] + first + (part * kLengths)); };
  const auto number = [&](std::size_t whole)
                          HWY_ATTR { return hn::Set(lengths, static_cast<Length>(whole)); };
  Row winners;
  winners.fill(number(seats));
  for (std::size_t seat = 0; seat < seats; ++seat) {
    Row ahead;
    Row limit;
    const auto count_those_below_the_limit = [&](std::size_t begin, std::size_t end) HWY_ATTR {
      for (std::size_t other = begin; other < end; ++other) {
        for (std::size_t part = 0; part < ahead.size(); ++part)
          ahead[part] = counted(ahead[part], of(other, part) < limit[part]);
      }
    };
    ahead.fill(number(0));
    for (std::size_t part = 0; part < limit.size(); ++part) limit[part] = of(seat, part);
    count_those_below_the_limit(seat + 1, seats);
    // An earlier seat is ahead on a tie too.
    for (auto& part : limit) part = part + number(1);
    count_those_below_the_limit(0, seat);
    for (std::size_t part = 0; part < ahead.size(); ++part) {
      const auto place = hn::IfThenElse(of(seat, part) == number(kNeverFinishes), number(seats), ahead[part]);
      hn::StoreU(place, lengths, places + (seat * kRow) + (part * kLengths));
      winners[part] = hn::IfThenElse(place == number(0), number(seat), winners[part]);
    }
  }
  for (std::size_t part = 0; part < winners.size(); ++part)
    hn::StoreU(winners[part], lengths, places + (seats * kRow) + (part * kLengths));
}

void put_races_into(Kernels& kernels) {
  kernels.move_races = move_races;
  kernels.sort_races = sort_races;
  kernels.rank = rank;
}
