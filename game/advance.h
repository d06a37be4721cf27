// The rules for one piece, stated once. All else works from the states and steps that BoardStates finds by
// calling `advance`. A short cut that restates a rule names it: see rules_in_use.h.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "chutes/board.h"
#include "chutes/rules.h"
#include "game/outcomes.h"

namespace chutes {

/// All that the rules remember of a piece. A field must be zero whenever no rule in force needs it, since
/// pieces that differ are different states.
struct Piece {
  Square square = 0;
  Square before_sixes = 0;  ///< where it stood before them
  int sixes = 0;            ///< in a row, in this turn
  bool waiting = false;     ///< on its start, for an entering roll
  bool waited_before_sixes = false;

  friend bool operator==(const Piece&, const Piece&) = default;
};

/// What a roll did.
enum class Event : std::uint8_t {
  kStepped,
  kBounced,
  kTooFar,
  kStood,
  kCancelled,
  kForfeited,
  kRestarted,
  kWaited,
  kUnlocked,
  kPlaced
};

inline bool is_third_six(Event event) {
  return event == Event::kCancelled || event == Event::kForfeited || event == Event::kRestarted;
}

struct Advance {
  Piece piece;
  int turns = 1;       ///< that the roll spends: 0 if the player rolls again
  bool moved = false;  ///< by the roll, and not put back
  Square landed = 0;   ///< before any jump; where it stood if it did not move
  Event event = Event::kStepped;
};

/// A piece that stands here has finished.
inline Square goal_of(const Board& board, const Rules& rules) {
  return rules.goal != 0 ? rules.goal : board.squares();
}

/// With the special squares of the rules, and without a jump that they ignore. The functions below take such
/// a board.
Board as_played(Board board, const Rules& rules);

/// As Rules has them.
struct SpecialsByKind {
  std::vector<SpecialSquare> misses;
  std::vector<Square> agains;
};
SpecialsByKind specials_by_kind(const Board& board);

inline Piece starting_piece(const Rules& rules) {
  return {.square = rules.start, .waiting = !rules.enter_on.empty()};
}

/// The roll that counts as a six, if any rule minds it.
inline std::optional<int> six_of(const Rules& rules) {
  if (rules.sixes == Sixes::kNone) return std::nullopt;
  return rules.six_on ? *rules.six_on : Outcomes(rules).highest_roll();
}

/// The square on which a piece aimed at `target` lands, before any jump; nothing if it does not move.
inline std::optional<Square> landing_square(const Board& board, const Rules& rules, Square target) {
  const Square last = board.squares();
  if (target <= last) return target;
  if (rules.overshoot == Overshoot::kWin) return last;
  const Square bounced = last - (target - last);
  if (rules.overshoot == Overshoot::kBounce && bounced >= 1) return bounced;
  return std::nullopt;
}

/// Where a piece that landed on `square` comes to rest. Calls `taken(jump)` for each jump on the way.
template <class Taken>
Square follow_jumps(const Board& board, const Rules& rules, Square square, Taken taken) {
  for (const Jump* jump = board.jump_from(square); jump != nullptr; jump = board.jump_from(square)) {
    taken(*jump);
    square = jump->to;
    if (rules.jump_rule == JumpRule::kOnce) break;
  }
  return square;
}

/// What is worked out before any roll: a board, its six, and perhaps `follow_jumps` from each of its squares.
struct Course {
  const Board* board = nullptr;
  std::optional<int> six = {};
  const Square* rests = nullptr;
  bool climbs = true;  ///< false for a player who declines any ladder

  [[nodiscard, gnu::always_inline]] Square rest_after(const Rules& rules, Square landed) const {
    const Square rest =
        rests != nullptr ? rests[landed] : follow_jumps(*board, rules, landed, [](const Jump&) {});
    return climbs ? rest : std::min(rest, landed);
  }
};

/// Moves a piece so many squares, and takes any jump. That ends its turn, and it remembers nothing.
[[gnu::always_inline]] inline Advance move_by(const Course& course, const Rules& rules, Square from,
                                              int distance) {
  const Square target = std::max(from + distance, 0);
  if (target == from) return {.piece = {from}, .landed = from, .event = Event::kStood};
  const std::optional<Square> landed = landing_square(*course.board, rules, target);
  if (!landed) return {.piece = {from}, .landed = from, .event = Event::kTooFar};
  const bool bounced = *landed < target && *landed < course.board->squares();
  return {.piece = {course.rest_after(rules, *landed)},
          .moved = true,
          .landed = *landed,
          .event = bounced ? Event::kBounced : Event::kStepped};
}

/// The roll of a piece that is waiting.
inline Advance try_to_enter(const Course& course, const Rules& rules, Square start, int roll) {
  if (std::ranges::find(rules.enter_on, roll) == rules.enter_on.end()) {
    return {.piece = {.square = start, .waiting = true}, .landed = start, .event = Event::kWaited};
  }
  if (rules.entry == Entry::kUnlock) return {.piece = {start}, .landed = start, .event = Event::kUnlocked};
  if (rules.entry == Entry::kMove) return move_by(course, rules, start, roll);
  Advance placed = move_by(course, rules, start, 1);
  placed.event = Event::kPlaced;
  return placed;
}

/// It is not moved, and it ends the turn.
inline Advance third_six(const Rules& rules, const Piece& piece) {
  if (rules.sixes == Sixes::kRestart)
    return {.piece = starting_piece(rules), .landed = piece.square, .event = Event::kRestarted};
  if (rules.sixes == Sixes::kForfeit) {
    return {.piece = {.square = piece.square, .waiting = piece.waiting},
            .landed = piece.square,
            .event = Event::kForfeited};
  }
  return {.piece = {.square = piece.before_sixes, .waiting = piece.waited_before_sixes},
          .landed = piece.square,
          .event = Event::kCancelled};
}

/// One roll by a piece that has not finished.
[[gnu::always_inline]] inline Advance advance(const Course& course, const Rules& rules, const Piece& piece,
                                              int roll) {
  const bool is_six = roll == course.six;
  const bool counts_sixes =
      rules.sixes == Sixes::kCancel || rules.sixes == Sixes::kForfeit || rules.sixes == Sixes::kRestart;
  if (is_six && counts_sixes && piece.sixes == 2) return third_six(rules, piece);

  Advance result = piece.waiting ? try_to_enter(course, rules, piece.square, roll)
                                 : move_by(course, rules, piece.square, roll);
  if (result.piece.square == goal_of(*course.board, rules)) return result;

  const bool may_be_special = result.moved && !course.board->specials().empty();
  const SpecialSquare* special = may_be_special ? course.board->special_on(result.piece.square) : nullptr;
  if (special != nullptr && special->kind == Special::kMiss) {
    result.turns = 1 + special->missed_turns;
    return result;
  }
  if (is_six || (special != nullptr && special->kind == Special::kAgain)) result.turns = 0;
  if (is_six && counts_sixes) result.piece.sixes = piece.sixes + 1;
  if (is_six && rules.sixes == Sixes::kCancel) {
    result.piece.before_sixes = piece.sixes == 0 ? piece.square : piece.before_sixes;
    result.piece.waited_before_sixes = piece.sixes == 0 ? piece.waiting : piece.waited_before_sixes;
  }
  return result;
}

}  // namespace chutes
