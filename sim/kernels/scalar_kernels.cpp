// The definition of the fast engine's stream, and its kernels on a processor without vectors.
#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "game/table_rules.h"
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
        die.write_faces(die.accepted(raw, lanes.spare + at), faces + at);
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

void pair_rolls(Rolls rolls, std::uint16_t range) {
  for (std::size_t step = 0; step < rolls.steps; step += 2) {
    for (std::size_t at = 0; at < rolls.count; ++at)
      rolls.of_step(step / 2)[at] =
          static_cast<std::uint8_t>((rolls.of_step(step)[at] * range) + rolls.of_step(step + 1)[at]);
  }
}

bool stays(const ByteBoard& board, std::uint8_t square, std::uint8_t roll) {
  return square + roll > board.last_target;
}

std::uint8_t landed(const ByteBoard& board, std::uint8_t square, std::uint8_t roll) {
  return stays(board, square, roll) ? square : board.landing[square + roll];
}

void move(const ByteBoard& board, Rolls rolls, std::uint8_t* pieces, std::uint64_t* finished) {
  for (std::size_t step = 0; step < rolls.steps; ++step) {
    for (std::size_t at = 0; at < rolls.count; ++at) {
      pieces[at] = landed(board, pieces[at], rolls.of_step(step)[at]);
      finished[step] += pieces[at] == board.finished() ? 1 : 0;
    }
  }
}

void roll_once(const ByteBoard& board, std::uint8_t roll, std::size_t at, NumberedPieces& pieces) {
  std::uint8_t& square = pieces.squares[at];
  const bool third_six = roll == board.six && pieces.sixes[at] == 2;
  square = third_six ? pieces.began_on[at] : landed(board, square, roll);
  const bool again = roll == board.six && !third_six && square < board.finished();
  pieces.extra_rolls[at] += again ? 1 : 0;
  pieces.sixes[at] = again && board.cancels ? pieces.sixes[at] + 1 : 0;
  if (!again) pieces.began_on[at] = square;
}

void move_numbered(const ByteBoard& board, Rolls rolls, std::size_t first, NumberedPieces& pieces) {
  for (std::size_t at = first; at < first + rolls.count; ++at) {
    std::uint16_t rolled = 0;
    while (rolled < rolls.steps && pieces.squares[at] < board.finished())
      roll_once(board, rolls.of_step(rolled++)[at - first], at, pieces);
    if (pieces.squares[at] < board.finished()) {
      for (auto* column : {&pieces.squares, &pieces.extra_rolls, &pieces.sixes, &pieces.began_on})
        (*column)[pieces.playing] = (*column)[at];
      pieces.tags[pieces.playing++] = pieces.tags[at];
    } else {
      pieces.ended_extra_rolls[pieces.ended] = pieces.extra_rolls[at];
      pieces.ended_tags[pieces.ended++] =
          pieces.tags[at] + (pieces.squares[at] == board.finished() ? rolled : 0);
    }
  }
}

void move_by_table(const RollTable& table, Rolls rolls, std::size_t first, TablePieces& pieces) {
  for (std::size_t at = first; at < first + rolls.count; ++at) {
    for (std::size_t step = 0; step < rolls.steps; ++step) {
      const std::uint32_t entry =
          table.entries[(pieces.places[at] * table.scale) + rolls.of_step(step)[at - first]];
      pieces.places[at] = entry >> table.count_bits;
      pieces.records[at] += entry % (1U << table.count_bits);
    }
    pieces.sort_out(at, table.finish);
  }
}

void take_turn(const ByteBoard& board, std::size_t seat, std::uint8_t roll, std::size_t race,
               const ByteRaces& races) {
  const int is_open = races.finishers[race] == 0 ? 1 : 0;
  races.turns[race] += is_open;
  std::uint8_t& square = races.squares[seat][race];
  if (stays(board, square, roll)) return;
  const std::uint8_t from = std::exchange(square, landed(board, square, roll));
  if (square == board.finished()) square += ++races.finishers[race];
  for (std::size_t rival = 0; rival < races.seats; ++rival) {
    if (rival == seat || races.squares[rival][race] != square || square == races.homes[rival]) continue;
    const auto lower = static_cast<std::uint8_t>(std::max<int>(square - races.back, board.square_zero));
    races.squares[rival][race] =
        std::array{races.homes[rival], from, lower}[static_cast<std::size_t>(races.sent)];
    races.captures[race] += is_open;
  }
}

void move_races(const ByteBoard& board, const Rolls* rolls, std::size_t first, const ByteRaces& races) {
  for (std::size_t step = 0; step < kRound; ++step) {
    for (std::size_t seat = 0; seat < races.seats; ++seat) {
      for (std::size_t at = 0; at < rolls[seat].count; ++at)
        take_turn(board, seat, rolls[seat].of_step(step)[at], first + at, races);
    }
  }
}

void sort_races(ByteRaces& races, std::size_t first, std::size_t count, ByteRaces& decided) {
  for (std::size_t race = first; race < first + count; ++race) {
    ByteRaces& list = races.finishers[race] < races.seats - 1 ? races : decided;
    for (std::size_t seat = 0; seat < races.seats; ++seat)
      list.squares[seat][list.size] = races.squares[seat][race];
    list.finishers[list.size] = races.finishers[race];
    list.turns[list.size] = races.turns[race];
    list.captures[list.size++] = races.captures[race];
  }
}

std::size_t copy_below(const std::uint8_t* bytes, std::size_t count, std::uint8_t limit, std::uint8_t* out) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < count; ++at) {
    if (bytes[at] < limit) out[kept++] = bytes[at];
  }
  return kept;
}

void rank(const Length* const* turns, std::size_t seats, std::size_t first, Length* places) {
  Length* const winners = places + (seats * kRow);
  std::fill_n(places, (seats + 1) * kRow, seats);
  for (std::size_t seat = 0; seat < seats; ++seat) {
    for (std::size_t at = 0; at < kRow; ++at) {
      const Length own = turns[seat][first + at];
      if (own == kNeverFinishes) continue;
      Length ahead = 0;
      for (std::size_t other = 0; other < seats; ++other) {
        if (std::pair(turns[other][first + at], other) < std::pair(own, seat)) ++ahead;
      }
      places[(seat * kRow) + at] = ahead;
      if (ahead == 0) winners[at] = static_cast<Length>(seat);
    }
  }
}

void step_race(RaceLanes& lanes, std::size_t lane, std::uint16_t roll) {
  const PieceWords& words = lanes.words;
  const std::span slots(lanes.slots, lanes.seats);
  lanes.entry[lane] = (words.row_of(slots[0].piece[lane]) * words.columns) + roll;
  const std::uint32_t mover = slots[0].piece[lane] = words.entries[lanes.entry[lane]];
  const std::uint32_t rolls = slots[0].rolls[lane] += mover & PieceWords::kIsARoll;
  const auto is_met = [&](const RaceLanes::Slot& rival) {
    return words.key_of(rival.piece[lane]) == words.key_of(mover);
  };
  if ((mover & PieceWords::kMayCapture) != 0 && std::ranges::any_of(slots.subspan(1), is_met))
    lanes.meetings.add(lane);
  if ((mover & PieceWords::kLeaves) != 0 || rolls == lanes.look_at[lane]) lanes.departures.add(lane);
  if ((mover & PieceWords::kEndsTurn) == 0) return;
  lanes.turns[lane] += lanes.turn_step[lane];
  for (std::size_t slot = 1; lanes.turn_step[lane] == 1 && slot < slots.size(); ++slot) {
    std::swap(slots[slot - 1].piece[lane], slots[slot].piece[lane]);
    std::swap(slots[slot - 1].rolls[lane], slots[slot].rolls[lane]);
  }
}

void step_races(RaceLanes& lanes, const std::uint16_t* rolls) {
  lanes.meetings.size = lanes.departures.size = 0;
  for (std::size_t lane = 0; lane < lanes.in_use; ++lane) step_race(lanes, lane, rolls[lane]);
}

void find_leaders(RaceLanes& lanes) {
  for (std::size_t lane = 0; lane < lanes.in_use; ++lane) lanes.find_leader(lane);
}

void mark_faces(const FaceMarks& marks, std::uint8_t* faces, std::size_t size) {
  for (std::uint8_t& face : std::span(faces, size)) face = marks[face];
}

}  // namespace

void RaceLanes::find_leader(std::size_t lane) {
  if (turns[lane] != round_ends_at[lane]) return;
  round_ends_at[lane] += seats;
  Lead lead;
  for (std::size_t seat = 0; seat < seats; ++seat)
    lead.see(static_cast<int>(seat), static_cast<Square>(words.key_of(slots[seat].piece[lane])) - 1);
  if (lead.seat == kNobody) return;
  lead_changes[lane] += lead.changes_from(static_cast<int>(leader[lane])) ? 1 : 0;
  leader[lane] = lead.seat;
}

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

Kernels scalar_kernels() {
  return {throw_fair, throw_loaded, pair_rolls, move,       move_numbered, move_by_table, move_races,
          sort_races, copy_below,   rank,       step_races, find_leaders,  mark_faces};
}

}  // namespace chutes
