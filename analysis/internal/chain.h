// A game as a Markov chain on squares, with its moves listed. It holds no chances, so one chain serves
// every die with the same possible faces and every type of number.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "chutes/game.h"
#include "roll_chances.h"

namespace chutes {

enum class Count : std::uint8_t { kRolls, kTurns };

/// One roll or, under Sixes::kCancel, a whole turn: some sixes and then `roll`.
struct ChainMove {
  std::uint16_t roll = 0;
  std::uint8_t sixes = 0;
  bool ends_turn = true;

  [[nodiscard]] int cost(Count count) const {
    return count == Count::kRolls ? sixes + 1 : static_cast<int>(ends_turn);
  }
};

/// Throws Error past kMaxFractionSquares.
void check_fraction_limit(Square squares);

/// Throws Error if a chain on so many squares, each with so many possible rolls, would not fit in memory.
void require_chain_memory(const Rules& rules, std::size_t squares, std::size_t rolls, const Control& control);

/// Its nodes are squares from which a piece can finish, in rising order, then the finish, then "stuck".
struct Chain {
  enum class Scope : std::uint8_t { kFromStart, kEverySquare };

  Chain(const Game& game, Scope scope, const Control& control);

  [[nodiscard]] int size() const { return static_cast<int>(squares.size()); }
  [[nodiscard]] int finish() const { return size(); }
  [[nodiscard]] int stuck() const { return size() + 1; }

  /// The chance of each move, from the chance of each face.
  template <class Number>
  [[nodiscard]] std::vector<Number> chances(const std::vector<Number>& faces) const {
    const std::vector<Number> of_roll = roll_chances(faces, dice);
    const std::array<Number, 3> of_sixes{Number(1), of_roll[six], of_roll[six] * of_roll[six]};
    std::vector<Number> of_move(moves.size());
    for (std::size_t edge = 0; edge < moves.size(); ++edge) {
      of_move[edge] = of_roll[moves[edge].roll] * of_sixes[moves[edge].sixes];
    }
    return of_move;
  }

  int dice;
  int six;
  int start = 0;  ///< `stuck()` on an unsolvable board
  bool can_get_stuck = false;
  std::vector<Square> squares;
  std::vector<std::size_t> first;  ///< the moves of node i are first[i] up to first[i + 1]
  std::vector<int> to;
  std::vector<ChainMove> moves;
};

}  // namespace chutes
