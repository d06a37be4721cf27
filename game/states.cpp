#include "game/states.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/stage.h"

namespace chutes {
namespace {

void require_state_memory(const Control& control, std::size_t states, bool with_pieces) {
  constexpr double kBytesInTheGraph = 24;
  constexpr double kBytesForAPiece = 28;
  const double bytes_a_state = kBytesInTheGraph + (with_pieces ? kBytesForAPiece : 0);
  require_memory(control, bytes_a_state * static_cast<double>(states), "the graph of this board");
}

}  // namespace

class States::Search {
 public:
  Search(States& states, const Course& course, const Rules& rules, const Control& control)
      : states_(&states), course_(course), rules_(&rules), control_(&control) {}

  void run() {
    const Square squares = states_->finish_;
    states_->buckets_.assign(std::bit_ceil(2 * static_cast<std::size_t>(squares)), kNone);
    if (const Piece start = starting_piece(*rules_); !is_resting(start)) add_all_found_from(start);
    for (Square square = 0; square < squares; ++square) {
      states_->resting_.push_back(size());
      add_all_found_from({square});
      // Released numbers, which checkpoints hold, keep a place for a six that would finish.
      constexpr State kStatesUnderCancel = 3;
      while (rules_->sixes == Sixes::kCancel && size() < states_->resting_.back() + kStatesUnderCancel) {
        add({states_->goal_}, 0, false);
      }
      if (steps_ > kStepsAReport) report_progress(square, squares);
    }
    states_->finish_ = size();
    states_->stride_ = even_stride();
    if (states_->stride_ == 1) forget_pieces();
  }

 private:
  static constexpr std::uint64_t kStepsAReport = 1 << 20;
  /// A longer run of rolls through states within a turn is broken, as the runs multiply.
  static constexpr int kMostRollsWithinATurn = 3;

  [[nodiscard]] State size() const { return static_cast<State>(states_->pieces_.size()); }

  void add(const Piece& piece, int depth, bool within_turn) {
    State next = kNone;
    if (!is_resting(piece)) next = std::exchange(states_->buckets_[states_->bucket_of(piece)], size());
    states_->next_in_bucket_.push_back(next);
    states_->pieces_.push_back(piece);
    states_->within_turn_.push_back(within_turn);
    depths_.push_back(static_cast<std::uint8_t>(std::min(depth, kMostRollsWithinATurn + 1)));
  }

  void add_all_found_from(const Piece& first) {
    State next = size();
    add(first, 0, false);
    for (; first.square != states_->goal_ && next < size(); ++next) {
      for (int roll = rules_->dice; roll <= rules_->dice * rules_->die.faces(); ++roll) follow(next, roll);
    }
  }

  void follow(State from, int roll) {
    ++steps_;
    const Advance made = advance(course_, *rules_, states_->pieces_[from], roll);
    states_->fewest_turns_ = std::min(states_->fewest_turns_, made.turns);
    states_->most_turns_ = std::max(states_->most_turns_, made.turns);
    if (is_resting(made.piece) || made.piece.square == states_->goal_) return;
    // Every way into a state within a turn is one roll deeper, so those states form no cycle.
    const int depth = depths_[from] + 1;
    const bool within_turn = made.turns == 0 && depth <= kMostRollsWithinATurn;
    const State known = states_->find(made.piece);
    if (known == kNone) {
      add(made.piece, depth, within_turn);
    } else if (!within_turn || depths_[known] != depth) {
      states_->within_turn_[known] = false;
    }
  }

  void report_progress(Square done, Square squares) {
    steps_ = 0;
    const std::size_t expected = std::size_t{1} * size() * squares / (done + 1);
    require_state_memory(*control_, expected, size() > done + 1);
    report(*control_, "squares", done, squares);
  }

  [[nodiscard]] int even_stride() const {
    const std::vector<State>& resting = states_->resting_;
    const auto stride = static_cast<int>(size() / std::ssize(resting));
    for (Square square = 0; square < std::ssize(resting); ++square) {
      if (resting[square] != square * stride) return 0;
    }
    return size() == stride * std::ssize(resting) ? stride : 0;
  }

  void forget_pieces() const {
    states_->pieces_ = std::vector<Piece>();
    for (auto* table : {&states_->resting_, &states_->buckets_, &states_->next_in_bucket_}) {
      *table = std::vector<State>();
    }
  }

  States* states_;
  Course course_;
  const Rules* rules_;
  const Control* control_;
  std::vector<std::uint8_t> depths_;  ///< by state: the rolls since a resting piece, when it was found
  std::uint64_t steps_ = 0;
};

States::States(const Course& course, const Rules& rules, const Control& control)
    : rules_in_use_(rules_in_use(*course.board, rules)),
      goal_(goal_of(*course.board, rules)),
      finish_(course.board->squares() + (goal_ < course.board->squares() ? 1 : 0)) {
  require_state_memory(control, finish_, false);
  if (keep_to(kPlainRules)) return;
  Search(*this, course, rules, control).run();
  require_state_memory(control, finish_, !pieces_.empty());
}

double bytes_of(const Game& game) {
  constexpr double kBytesASquare = 12;
  constexpr double kBytesForAPiece = 32;
  const bool with_pieces = game.finish() > game.board().squares() + 1;
  return (kBytesASquare * game.board().squares()) + (with_pieces ? kBytesForAPiece * game.finish() : 0);
}

int states_a_square(const Rules& rules) {
  constexpr std::size_t kMostCounted = 8;
  const Board empty(kMaxSquares, {});
  if (rules_in_use(empty, rules).within(kPlainRules)) return 1;
  std::vector<Piece> found{{kMaxSquares / 2}};
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (int roll = rules.dice; roll <= rules.dice * rules.die.faces() && found.size() < kMostCounted;
         ++roll) {
      const Piece piece = advance({&empty}, rules, found[next], roll).piece;
      if (piece != Piece{piece.square} && std::ranges::find(found, piece) == found.end())
        found.push_back(piece);
    }
  }
  return static_cast<int>(found.size());
}

}  // namespace chutes
