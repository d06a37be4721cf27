// The rules of docs/rules.md, written out again with none of the library's logic, so that the two cannot
// share a fault. It uses Board and Rules as plain data.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "chutes/game.h"

namespace chutes::testing {

struct NaivePiece {
  int square = 0;
  int turn_began_on = 0;  ///< kept under Sixes::kCancel alone, like `sixes`
  int sixes = 0;
  friend auto operator<=>(const NaivePiece&, const NaivePiece&) = default;
};

struct NaiveMove {
  NaivePiece piece;
  int landed = 0;
  bool ends_turn = true;
  bool cancelled = false;
};

class NaivePlayer {
 public:
  NaivePlayer(const Board& board, const Rules& rules) : last_(board.squares()), rules_(rules) {
    for (const auto [from, to] : board.jumps()) jumps_[from] = to;
    if (rules.last_chute == LastChute::kIgnore) jumps_.erase(last_);
    for (int die = 0; die < rules.dice; ++die) {
      std::map<int, double> sums;
      for (const auto& [sum, chance] : rolls_) {
        for (int face = 1; face <= rules.die.faces(); ++face) {
          if (rules.die.chances()[face - 1] > 0) sums[sum + face] += chance * rules.die.chances()[face - 1];
        }
      }
      rolls_ = sums;
    }
  }

  [[nodiscard]] NaivePiece start() const { return resting_on(rules_.start); }
  [[nodiscard]] bool finished(NaivePiece piece) const { return piece.square == last_; }
  /// The chance of each possible roll.
  [[nodiscard]] const std::map<int, double>& rolls() const { return rolls_; }

  [[nodiscard]] NaiveMove play(NaivePiece piece, int roll) const {
    const int six = rules_.six_on > 0 ? rules_.six_on : rules_.dice * rules_.die.faces();
    const bool is_six = rules_.sixes != Sixes::kNone && roll == six;
    if (is_six && piece.sixes == 2) return {resting_on(piece.turn_began_on), piece.square, true, true};

    int landed = piece.square + roll;
    if (landed > last_ && rules_.overshoot == Overshoot::kWin) landed = last_;
    if (landed > last_ && rules_.overshoot == Overshoot::kBounce) landed = (2 * last_) - landed;
    const bool moves = landed >= 1 && landed <= last_;
    if (!moves) landed = piece.square;
    int square = landed;
    for (bool may_jump = moves; may_jump && jumps_.contains(square);) {
      square = jumps_.at(square);
      may_jump = rules_.jump_rule == JumpRule::kChain;
    }
    if (!is_six || square == last_) return {resting_on(square), landed};
    if (rules_.sixes == Sixes::kAgain) return {resting_on(square), landed, false};
    return {{square, piece.turn_began_on, piece.sixes + 1}, landed, false};
  }

  /// The fewest rolls to every place that the piece can get to.
  [[nodiscard]] std::map<NaivePiece, int> distances(NaivePiece from) const {
    std::map<NaivePiece, int> distance{{from, 0}};
    std::vector<NaivePiece> queue{from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const NaivePiece piece = queue[next];
      if (finished(piece)) continue;
      for (const auto& [roll, chance] : rolls_) {
        const NaivePiece to = play(piece, roll).piece;
        if (distance.try_emplace(to, distance[piece] + 1).second) queue.push_back(to);
      }
    }
    return distance;
  }

  /// Of the places that the piece can get to, those from which it can finish.
  [[nodiscard]] std::set<NaivePiece> live_places() const {
    const std::map<NaivePiece, int> places = distances(start());
    std::set<NaivePiece> live;
    for (bool grew = true; grew;) {
      grew = false;
      for (auto place = places.rbegin(); place != places.rend(); ++place) {
        const auto leads_on = [&](auto roll) { return live.contains(play(place->first, roll.first).piece); };
        if (finished(place->first) || std::ranges::any_of(rolls_, leads_on)) {
          grew |= live.insert(place->first).second;
        }
      }
    }
    return live;
  }

  [[nodiscard]] Status status() const {
    const std::size_t live = live_places().size();
    if (live == 0) return Status::kUnsolvable;
    return live == distances(start()).size() ? Status::kCertain : Status::kPossible;
  }

  /// Entry k, up to `most`: the chance of finishing on exactly the k-th roll, or turn.
  [[nodiscard]] std::vector<double> lengths(int most, bool in_turns) const {
    const std::set<NaivePiece> live = live_places();
    std::vector<double> pmf(most + 1);
    std::map<NaivePiece, double> now{{start(), 1}};
    for (int k = 1; k <= most; ++k) {
      std::map<NaivePiece, double> next;
      while (!now.empty()) {
        std::map<NaivePiece, double> rolling_again;
        for (const auto& [piece, share] : now) {
          for (const auto& [roll, chance] : rolls_) {
            const NaiveMove move = play(piece, roll);
            if (finished(move.piece)) {
              pmf[k] += share * chance;
            } else if (move.ends_turn || !in_turns) {
              next[move.piece] += share * chance;
            } else if (share * chance > 1e-15 && live.contains(move.piece)) {
              rolling_again[move.piece] += share * chance;
            }
          }
        }
        now = rolling_again;
      }
      now = next;
    }
    return pmf;
  }

 private:
  [[nodiscard]] NaivePiece resting_on(int square) const {
    return {square, rules_.sixes == Sixes::kCancel ? square : 0, 0};
  }

  int last_;
  Rules rules_;
  std::map<int, int> jumps_;
  std::map<int, double> rolls_{{0, 1}};
};

}  // namespace chutes::testing
