#include "game/board_states.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "base/stage.h"
#include "game/landing_table.h"
#include "game/rule_checks.h"

namespace chutes {
namespace {

void require_state_memory(const Control& control, std::size_t states, bool with_pieces) {
  constexpr double kBytesInTheGraph = 24;
  constexpr double kBytesForAPiece = 28;
  const double bytes_a_state = kBytesInTheGraph + (with_pieces ? kBytesForAPiece : 0);
  require_memory(control, bytes_a_state * static_cast<double>(states), "the graph of this board");
}

}  // namespace

void BoardStates::find_pieces(const Control& control) {
  constexpr std::size_t kStepsAReport = 1 << 20;
  const auto size = [&] { return static_cast<State>(pieces_.size()); };
  buckets_.assign(std::bit_ceil(2 * static_cast<std::size_t>(finish)), kNone);
  if (const Piece first = starting_piece(rules); !is_resting(first)) add_all_found_from(first);
  std::size_t reported = 0;
  for (Square square = 0; square < finish; ++square) {
    resting_.push_back(size());
    add_all_found_from({square});
    // The numbers that checkpoints hold keep a place for a six that would finish.
    constexpr State kStatesUnderCancel = 3;
    while (rules.sixes == Sixes::kCancel && size() < resting_.back() + kStatesUnderCancel) add({goal_}, {});
    if ((pieces_.size() - reported) * dice.count() <= kStepsAReport) continue;
    reported = pieces_.size();
    require_state_memory(control, reported * finish / (square + 1), size() > square + 1);
    report(control, "squares", square, finish);
  }
  stride_ = size() % finish == 0 ? size() / finish : 0;
  for (Square square = 0; square < finish; ++square)
    stride_ = resting_[square] == square * stride_ ? stride_ : 0;
  finish = size();
  if (stride_ != 1) return;
  pieces_ = std::vector<Piece>();
  depths_ = std::vector<Depth>();
  for (auto* table : {&resting_, &buckets_, &next_in_bucket_}) *table = std::vector<State>();
}

void BoardStates::add(const Piece& piece, Depth depth) {
  next_in_bucket_.push_back(
      is_resting(piece) ? kNone
                        : std::exchange(buckets_[bucket_of(piece)], static_cast<State>(pieces_.size())));
  pieces_.push_back(piece);
  depths_.push_back(depth);
}

void BoardStates::add_all_found_from(const Piece& first) {
  // A longer run of rolls through states within a turn is broken, as the runs multiply.
  constexpr int kMostRollsWithinATurn = 3;
  std::size_t from = pieces_.size();
  add(first, {});
  for (; first.square != goal_ && from < pieces_.size(); ++from) {
    for (int way = 0; way < dice.count() * (leaves_options ? 2 : 1); ++way) {
      const int option = way < dice.count() ? 0 : 1;
      const Advance made = account_by(pieces_[from], Outcome{way - (option * dice.count())}, option);
      note_turns(made.turns);
      if (is_resting(made.piece) || made.piece.square == goal_) continue;
      // Every way into a state within a turn is one roll deeper, so those states form no cycle.
      const auto rolls =
          static_cast<std::uint8_t>(std::min<int>(depths_[from].rolls, kMostRollsWithinATurn) + 1);
      const bool within_turn = made.turns == 0 && rolls <= kMostRollsWithinATurn;
      if (const State known = find(made.piece); known == kNone) {
        add(made.piece, {rolls, within_turn});
      } else if (!within_turn || depths_[known].rolls != rolls) {
        depths_[known].is_within_a_turn = false;
      }
    }
  }
}

BoardStates::BoardStates(Board board, Rules given, const Control& control)
    : OpenStates(std::move(given)),
      board_(std::move(board)),
      six_(six_of(rules)),
      goal_(goal_of(board_, rules)) {
  if (const auto misfit = find_misfit(board_, rules)) throw Error(misfit->error);
  board_ = as_played(std::move(board_), rules);
  landing_ = landing_table(board_, rules);
  leaves_options = rules.choose_ladders;
  in_use = rules_in_use(board_, rules);
  squares = board_.squares();
  finish = squares + (goal_ < squares ? 1 : 0);
  require_state_memory(control, finish, false);
  if (keep_to(kPlainRules)) {
    landings = std::span(landing_).subspan(dice.roll(Outcome{0}));
  } else {
    find_pieces(control);
    require_state_memory(control, finish, !pieces_.empty());
  }
  start = number_of(starting_piece(rules));
  for (const SpecialSquare& special : board_.specials()) waits += special.missed_turns;
  constexpr double kBytesASquare = 12;
  constexpr double kBytesForAPiece = 32;
  bytes = (kBytesASquare * squares) + (finish > squares + 1 ? kBytesForAPiece * finish : 0);
}

Step BoardStates::step_by(State state, Outcome outcome, int option) const {
  const Piece piece = piece_in(state);
  if (piece.square == goal_) return {state};  // no piece has this number
  const Advance made = account_by(piece, outcome, option);
  // A piece that remembers something was most often found just after the one that it came from.
  const bool is_next =
      !is_resting(made.piece) && state + 1 < std::ssize(pieces_) && pieces_[state + 1] == made.piece;
  return {is_next ? state + 1 : number_of(made.piece), static_cast<std::int16_t>(made.turns), made.moved};
}

int BoardStates::options(State state, Outcome outcome) const {
  if (!leaves_options || piece_in(state).square == goal_) return 1;
  const Advance made = account_of(state, outcome);
  return made.moved && made.piece.square > made.landed ? 2 : 1;
}

Square BoardStates::height_of(State state) const {
  if (state == finish) return squares + 1;
  return piece_in(state).waiting ? -1 : piece_in(state).square;
}

/// "17", or "17 after 2 sixes from 5".
std::string BoardStates::label_of(State state) const {
  const auto place = [](Square square, bool waiting) {
    return fmt::format("{}{}", square, waiting ? " waiting" : "");
  };
  const Piece piece = piece_in(state);
  std::string label = place(piece.square, piece.waiting);
  if (piece.sixes == 0) return label;
  label += piece.sixes == 1 ? " after 1 six" : fmt::format(" after {} sixes", piece.sixes);
  if (rules.sixes == Sixes::kCancel) label += " from " + place(piece.before_sixes, piece.waited_before_sixes);
  return label;
}

Game::Game(Board board, Rules rules, const Control& control)
    : Game(without_choices(std::make_shared<const BoardStates>(std::move(board), std::move(rules), control)),
           control) {}

int states_a_square(const Rules& rules) {
  constexpr std::size_t kMostCounted = 8;
  const Board empty(kMaxSquares, {});
  if (rules_in_use(empty, rules).within(kPlainRules)) return 1;
  const Outcomes outcomes(rules);
  const Course course{&empty, six_of(rules)};
  std::vector<Piece> found{{kMaxSquares / 2}};
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (int outcome = 0; outcome < outcomes.count() && found.size() < kMostCounted; ++outcome) {
      const Piece piece = advance(course, rules, found[next], outcomes.roll(Outcome{outcome})).piece;
      if (piece != Piece{piece.square} && std::ranges::find(found, piece) == found.end())
        found.push_back(piece);
    }
  }
  return static_cast<int>(found.size());
}

}  // namespace chutes
