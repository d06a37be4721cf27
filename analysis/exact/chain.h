// A game as a Markov chain, with its edges listed. It holds no chances, so one chain serves every die with
// the same possible faces and every type of number.
#pragma once

#include <cstdint>
#include <vector>

#include "chutes/game.h"
#include "game/outcomes.h"

namespace chutes {

enum class Count : std::uint8_t { kRolls, kTurns };

/// The rolls along an edge, and what they cost. States within a turn get no node, since the way back from
/// each would leave the sweep nothing to remove; an edge through them has several rolls.
struct ChainMove {
  int earlier = 0;  ///< the move of the rolls before the last; move 0 has no rolls
  Outcome last{};
  int rolls = 1;
  int turns = 1;

  [[nodiscard]] int cost(Count count) const { return count == Count::kRolls ? rolls : turns; }
};

/// Throws Error past kMaxFractionSquares.
void check_fraction_limit(Square squares);

/// What a chain takes, with the figures that its users keep for each node and edge, but for the elimination.
double chain_bytes(std::size_t nodes, std::size_t edges);

/// Throws Error if that would not fit in memory.
void require_chain_memory(std::size_t nodes, std::size_t edges, const Control& control);

/// Its nodes are states from which a piece can finish, in rising order, then the finish, then "stuck".
struct Chain {
  enum class Scope : std::uint8_t { kFromStart, kEveryState };

  Chain(const Game& game, Scope scope, const Control& control);

  [[nodiscard]] int size() const { return static_cast<int>(states.size()); }
  [[nodiscard]] int finish() const { return size(); }
  [[nodiscard]] int stuck() const { return size() + 1; }
  /// Of a state in its scope, in which a turn can begin.
  [[nodiscard]] int node_of(State state) const;
  [[nodiscard]] double bytes() const { return chain_bytes(states.size(), to.size()); }
  [[nodiscard]] std::size_t edges_of(int node) const { return first[node + 1] - first[node]; }
  [[nodiscard]] const ChainMove& move(std::size_t edge) const { return moves[move_of[edge]]; }

  /// The chance of each move, from the chance of each outcome.
  template <class Number>
  [[nodiscard]] std::vector<Number> move_chances(const std::vector<Number>& of_outcome,
                                                 const Control& control = {}) const {
    std::vector<Number> of_move(moves.size(), Number(1));
    Pacer pacer(control, "moves", moves.size());
    for (std::size_t at = 1; at < moves.size(); ++at) {
      pacer.count<Number>(1, at);
      of_move[at] = of_outcome[moves[at].last] * of_move[moves[at].earlier];
    }
    return of_move;
  }

  /// The chance of each edge, from the chance of each face.
  template <class Number>
  [[nodiscard]] std::vector<Number> chances(const std::vector<Number>& faces,
                                            const Control& control = {}) const {
    const std::vector<Number> of_move =
        move_chances(outcomes.chances(faces, outcomes.dice(), control), control);
    std::vector<Number> of_edge(move_of.size());
    for (std::size_t edge = 0; edge < move_of.size(); ++edge) of_edge[edge] = of_move[move_of[edge]];
    return of_edge;
  }

  Outcomes outcomes;
  bool turns_are_rolls;
  int start = 0;  ///< `stuck()` on an unsolvable board
  bool can_get_stuck = false;
  std::vector<State> states;       ///< by node
  std::vector<std::size_t> first;  ///< the edges of node i are first[i] up to first[i + 1]
  std::vector<int> to;             ///< by edge
  std::vector<int> move_of;        ///< by edge
  std::vector<ChainMove> moves;    ///< each after its earlier one
};

}  // namespace chutes
