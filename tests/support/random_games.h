// Seeded boards and rules of every kind: chained jumps, traps, chutes on the last square, missing faces.
#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <map>

#include "chutes/game.h"
#include "game/rule_checks.h"

namespace chutes::testing {

class Draws {
 public:
  explicit Draws(unsigned seed) : generator_(seed) {}

  int between(int low, int high) { return boost::random::uniform_int_distribution<>(low, high)(generator_); }
  bool one_in(int count) { return between(1, count) == 1; }
  /// Above 0 and below 1.
  double share() { return between(1, 999'999) / 1e6; }

  /// About a quarter of the faces have no weight.
  Die loaded_die(int faces) {
    std::vector<double> weights(faces);
    for (double& weight : weights) weight = one_in(4) ? 0 : between(1, 4);
    for (int face = 0; face < 2; ++face) weights[between(0, faces - 1)] += 1;
    return Die::loaded(weights);
  }

  Rules rules(int most_faces = 6) {
    Rules rules;
    const int faces = between(2, most_faces);
    rules.dice = one_in(4) ? 2 : 1;
    rules.die = one_in(2) ? Die::fair(faces) : loaded_die(faces);
    rules.overshoot = static_cast<Overshoot>(between(0, 2));
    rules.jump_rule = static_cast<JumpRule>(between(0, 1));
    rules.last_chute = static_cast<LastChute>(between(0, 1));
    rules.sixes = static_cast<Sixes>(between(0, 4));
    if (one_in(3)) rules.six_on = between(rules.dice, rules.dice * faces);
    if (one_in(3)) rules.start = between(1, 3);
    if (one_in(4)) rules.enter_on = {between(rules.dice, rules.dice * faces)};
    if (!rules.enter_on.empty()) rules.entry = static_cast<Entry>(between(0, 2));
    return rules;
  }

  /// Some go back, some stand still, and some are the same.
  Rules with_any_faces(Rules rules) {
    for (int face = 0; face < rules.die.faces(); ++face)
      rules.faces.push_back(between(face == 0 ? 1 : -2, 6));
    if (rules.six_on) rules.six_on = rules.dice * rules.faces.back();
    if (!rules.enter_on.empty()) rules.enter_on = {rules.dice * rules.faces[1]};
    return rules;
  }
  Game with_any_faces(const Game& game) { return game.with_rules(with_any_faces(game.rules())); }

  /// One that `rules` can be played on.
  Board board(const Rules& rules, int least_squares = 4, int most_squares = 24) {
    while (true) {
      const int squares = between(least_squares, most_squares);
      std::map<int, int> ends;
      for (int left = between(0, std::min(squares / 2, 4 + (squares / 8))); left > 0; --left) {
        const int to = between(0, squares);
        ends[between(1, squares)] = to;
      }
      std::vector<Jump> jumps;
      for (const auto& [from, to] : ends) {
        if (from != to) jumps.push_back({from, to});
      }
      Board board(squares, jumps);
      if (!find_misfit(board, rules)) return board;
    }
  }

  Game game(int least_squares = 4, int most_squares = 24, int most_faces = 6) {
    Rules drawn = rules(most_faces);
    const Board plain = board(drawn, least_squares, most_squares);
    add_square_rules(plain, drawn);
    return Game(plain, drawn);
  }

  /// Now and then, special squares and a goal short of the end.
  void add_square_rules(const Board& board, Rules& rules) {
    Rules more = rules;
    if (one_in(6)) more.goal = between(1, board.squares());
    if (one_in(5)) more.miss = {{between(1, board.squares()), between(1, 3)}};
    if (one_in(5)) more.again = {between(1, board.squares())};
    const bool is_both = !more.miss.empty() && !more.again.empty() && more.miss[0].square == more.again[0];
    if (!is_both && !find_misfit(board, more)) rules = more;
  }

 private:
  boost::random::mt19937 generator_;
};

/// Under `coin_of_two`, each of the `walls` pairs of squares sends half the pieces back to the start, so
/// the mean is about 2 to the power `walls`.
inline Board hard_board(int walls) {
  std::vector<Jump> jumps;
  for (int wall = 1; wall <= walls; ++wall) jumps.push_back({2 * wall, 1});
  return {(2 * walls) + 1, jumps};
}

inline Rules coin_of_two() { return {.start = 1, .die = Die::fair(2)}; }

}  // namespace chutes::testing
