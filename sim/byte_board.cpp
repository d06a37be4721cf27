#include "sim/byte_board.h"

#include <algorithm>

#include "game/board_states.h"
#include "game/landing_table.h"

namespace chutes {
namespace {

/// The highest square plus roll at which a piece moves.
Square furthest_aim(const Game& game) {
  Square aim = game.board().squares() - 1 + std::max(dice_of(game).highest_roll(), 1);
  while (on_board(game).destination(aim) == kStays) --aim;
  return aim;
}

/// A roll of 0 takes no jump, though another roll to the same square would.
bool can_stand_on_a_jump(const Game& game) {
  for (State state = 0; state < game.finish(); ++state) {
    if (game.reachable(state) && game.board().jump_from(game.square_of(state)) != nullptr) return true;
  }
  return false;
}

void fill_layers(ByteBoard& board) {
  for (ByteBoard::Layer& layer : board.layers) {
    // An empty slot holds a target that belongs in another.
    for (std::uint8_t slot = 0; slot < ByteBoard::kSlots; ++slot) layer.targets[slot] = slot + 1;
  }
  std::array<std::size_t, ByteBoard::kSlots> depths{};
  for (int target = board.square_zero; target <= board.last_target; ++target) {
    if (board.landing[target] == static_cast<std::uint8_t>(target + board.least_roll)) continue;
    const std::size_t slot = target % ByteBoard::kSlots;
    ByteBoard::Layer& layer = board.layers[depths[slot]++];
    layer.targets[slot] = static_cast<std::uint8_t>(target);
    layer.landings[slot] = board.landing[target];
  }
  const auto deepest = std::ranges::max_element(depths);
  board.layer_count = *deepest;
  board.last_slot = static_cast<std::uint8_t>(deepest - depths.begin());
  board.in_last_layer = std::ranges::count(depths, *deepest);
}

}  // namespace

bool fits_in_bytes(const Game& game, int more_marks) {
  if (!states_of(game).keep_to(kPlainRules.with({Rule::kSixesAgain, Rule::kSixesCancel, Rule::kAnyFaces})))
    return false;
  const int least_roll = dice_of(game).least_roll();
  const bool square_tells_stuck = game.rules().sixes != Sixes::kCancel || game.status() == Status::kCertain;
  const bool has_a_target = furthest_aim(game) >= least_roll;
  return square_tells_stuck && has_a_target &&
         dice_of(game).highest_roll() - least_roll < ByteBoard::kNoSix &&
         furthest_aim(game) + std::max(1 - least_roll, 0) + more_marks < ByteBoard::kStuck &&
         !(is_a_roll(game.rules(), 0) && can_stand_on_a_jump(game));
}

ByteBoard byte_board(const Game& game, Traps traps) {
  const int least_roll = dice_of(game).least_roll();
  const Square last_target = furthest_aim(game) - least_roll;
  ByteBoard board;
  board.cancels = game.rules().sixes == Sixes::kCancel;
  if (const std::optional<int> six = six_of(game.rules()))
    board.six = static_cast<std::uint8_t>(*six - least_roll);
  board.least_roll = static_cast<std::uint8_t>(least_roll);
  board.square_zero = static_cast<std::uint8_t>(std::max(ByteBoard::kLastSmallTarget - last_target, 0));
  board.last_target = static_cast<std::uint8_t>(board.square_zero + last_target);
  board.finish = static_cast<std::uint8_t>(board.last_target + std::max(least_roll, 1));
  for (Square target = 0; target <= last_target; ++target) {
    const Square to = on_board(game).destination(std::max(target + least_roll, 0));
    std::uint8_t& landing = board.landing[board.square_zero + target];
    landing = static_cast<std::uint8_t>(board.square_zero + to);
    if (traps == Traps::kMarked && !board.cancels && game.stuck(to)) landing = ByteBoard::kStuck;
    if (to == game.board().squares()) landing = board.finished();
  }
  fill_layers(board);
  return board;
}

std::uint8_t starting_byte(const Game& game, const ByteBoard& board) {
  return game.stuck(game.start()) ? ByteBoard::kStuck
                                  : static_cast<std::uint8_t>(board.square_zero + game.rules().start);
}

}  // namespace chutes
