#include "optimize/design/sketch.h"

#include <fmt/format.h>

#include <boost/random/exponential_distribution.hpp>

#include "base/stage.h"
#include "game/advance.h"
#include "optimize/design/looks.h"

namespace chutes {
namespace {

constexpr int kMostTries = 40;

}  // namespace

double Whim::exponential() { return boost::random::exponential_distribution<>()(generator_); }

Sites::Sites(const Game& first, const DesignOptions& options)
    : first_(&first.board()),
      grid_(first.board()),
      is_kept_(first.board().squares() + 1),
      is_reserved_(is_kept_) {
  const Board& board = first.board();
  for (const Square square : options.keep) {
    if (square < 1 || square > board.squares() || board.jump_from(square) == nullptr)
      throw Error(fmt::format("--keep {0}: no jump starts on square {0}", square), {"keep"});
    is_kept_[square] = true;
  }
  for (const Square square : {0, first.rules().start, goal_of(board, first.rules()), board.squares()})
    is_reserved_[square] = true;
  for (const Square square : options.solve.players.starts)
    is_reserved_[std::clamp(square, 0, board.squares())] = true;
  for (const SpecialSquare& special : board.specials())
    is_reserved_[labelled_.emplace_back(special.square)] = true;
  labelled_.push_back(goal_of(board, first.rules()));
}

int Sites::blemishes_of(const Jump& jump, std::span<const Jump> others) const {
  return chutes::blemishes_of(jump, others, grid_, labelled_);
}

Sketch::Sketch(const Sites& sites, const Board& board, int blemishes, std::size_t most_moved)
    : sites_(&sites),
      first_(&board),
      jumps_(board.jumps().begin(), board.jumps().end()),
      has_start_(board.squares() + 1),
      ends_on_(board.squares() + 1),
      blemishes_(blemishes),
      most_moved_(most_moved) {
  for (const auto [from, to] : jumps_) {
    has_start_[from] = true;
    ++ends_on_[to];
  }
}

int Sketch::blemishes_with(const Jump& jump) const { return blemishes_ + sites_->blemishes_of(jump, jumps_); }

bool Sketch::may_start_on(Square square) const {
  return !has_start_[square] && ends_on_[square] == 0 && !sites_->is_reserved(square);
}

bool Sketch::may_replace(const Jump& lifted, const Jump& jump) const {
  const auto [low, high] = std::minmax(jump.from, jump.to);
  const bool is_of_its_kind = low != high && (jump.from < jump.to) == (lifted.from < lifted.to);
  return low >= 1 && high <= first_->squares() && is_of_its_kind && may_start_on(jump.from) &&
         may_end_on(jump.to);
}

Jump Sketch::lift(Jump jump) {
  *std::ranges::find(jumps_, jump) = jumps_.back();
  jumps_.pop_back();
  has_start_[jump.from] = false;
  --ends_on_[jump.to];
  blemishes_ -= sites_->blemishes_of(jump, jumps_);
  return jump;
}

std::vector<Jump> Sketch::moved_if_at_the_limit() const {
  if (most_moved_ >= jumps_.size()) return {};
  std::vector<Jump> moved = changes_between(sites_->first_board(), board()).added;
  if (moved.size() < most_moved_) moved.clear();
  return moved;
}

void Sketch::undo_a_move(Whim& whim) {
  if (moved_if_at_the_limit().empty()) return;
  const Jump lifted = lift_any(whim);
  std::vector<Jump> absent = changes_between(sites_->first_board(), board()).removed;
  std::erase_if(absent, [&](const Jump& jump) { return !may_replace(lifted, jump); });
  put(absent.empty() ? lifted : absent[whim.below(absent.size())]);
}

Jump Sketch::lift_any(Whim& whim) {
  if (const std::vector<Jump> moved = moved_if_at_the_limit(); !moved.empty())
    return lift(moved[whim.below(moved.size())]);
  std::size_t at = whim.below(jumps_.size());
  while (sites_->is_kept(jumps_[at])) at = whim.below(jumps_.size());
  return lift(jumps_[at]);
}

void Sketch::put(const Jump& jump) {
  blemishes_ = blemishes_with(jump);
  jumps_.push_back(jump);
  has_start_[jump.from] = true;
  ++ends_on_[jump.to];
}

Jump Sketch::anywhere(const Jump& lifted, Whim& whim) const {
  for (int tries = 0; tries < kMostTries; ++tries) {
    const Jump jump{whim.between(1, first_->squares()), whim.between(1, first_->squares())};
    if (may_replace(lifted, jump)) return jump;
  }
  return lifted;
}

Jump Sketch::nearby(const Jump& lifted, Whim& whim) const {
  for (int tries = 0; tries < kMostTries; ++tries) {
    const int reach = whim.one_in(2) ? 2 : 2 * sites_->grid().columns();
    Jump jump = lifted;
    const int moved_ends = whim.between(1, 3);
    if (moved_ends != 1) jump.from += whim.between(-reach, reach);
    if (moved_ends != 2) jump.to += whim.between(-reach, reach);
    if (jump != lifted && may_replace(lifted, jump)) return jump;
  }
  return lifted;
}

void Sketch::move_for_looks(Whim& whim) {
  constexpr int kPlacesTried = 12;
  const Jump one = lift_any(whim);
  const int without_one = blemishes_;
  put(one);
  Jump lifted = lift_any(whim);
  if (without_one < blemishes_) {
    put(lifted);
    lifted = lift(one);
  }
  Jump best = nearby(lifted, whim);
  for (int tries = 0; tries < kPlacesTried; ++tries) {
    const Jump place = whim.one_in(2) ? anywhere(lifted, whim) : nearby(lifted, whim);
    if (blemishes_with(place) < blemishes_with(best)) best = place;
  }
  put(best);
}

void Sketch::tidy(Whim& whim, const Control& control) {
  constexpr double kMostComparisons = 3e7;
  constexpr double kMostMovesAJump = 400;
  Pacer pacer(control, "boards", 1);
  for (const Jump& jump : first_->jumps()) {
    if (!sites_->is_reserved(jump.from) || sites_->is_kept(jump)) continue;
    pacer.count(jumps_.size(), 0);
    put(anywhere(lift(jump), whim));
  }
  const auto jumps = static_cast<double>(jumps_.size());
  for (auto moves = static_cast<int>(std::min(kMostMovesAJump * jumps, kMostComparisons / jumps)); moves > 0;
       --moves) {
    pacer.count(jumps_.size(), 0);
    const int before = blemishes_;
    const Jump lifted = lift_any(whim);
    const Jump moved = whim.one_in(2) ? anywhere(lifted, whim) : nearby(lifted, whim);
    put(blemishes_with(moved) < before ? moved : lifted);
  }
}

}  // namespace chutes
