// The rules of docs/rules.md, written out again with none of the library's logic, so that the two cannot
// share a fault. It uses Board and Rules as plain data.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "chutes/game.h"

namespace chutes::testing {

struct NaivePiece {
  int square = 0;
  bool waiting = false;
  int sixes = 0;
  int stood_on = 0;  ///< these two are from before the sixes, and are kept under Sixes::kCancel alone
  bool was_waiting = false;
  friend auto operator<=>(const NaivePiece&, const NaivePiece&) = default;
};

struct NaiveMove {
  NaivePiece piece;
  int landed = 0;
  bool ends_turn = true;
  bool cancelled = false;
  bool moved = false;
  int missed = 0;
};

class NaivePlayer {
 public:
  NaivePlayer(const Board& board, const Rules& rules)
      : last_(board.squares()), goal_(rules.goal > 0 ? rules.goal : last_), rules_(rules) {
    for (const auto [from, to] : board.jumps()) jumps_[from] = to;
    if (rules.last_chute == LastChute::kIgnore) jumps_.erase(goal_);
    for (const SpecialSquare& own : board.specials()) specials_[own.square] = own;
    for (const SpecialSquare& miss : rules.miss) specials_[miss.square] = miss;
    for (const int square : rules.again) specials_[square] = SpecialSquare::again(square);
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

  [[nodiscard]] NaivePiece start() const { return {rules_.start, !rules_.enter_on.empty()}; }
  [[nodiscard]] bool finished(NaivePiece piece) const { return piece.square == goal_; }
  /// The chance of each possible roll.
  [[nodiscard]] const std::map<int, double>& rolls() const { return rolls_; }

  [[nodiscard]] NaiveMove play(NaivePiece piece, int roll) const {
    const int six = rules_.six_on > 0 ? rules_.six_on : rules_.dice * rules_.die.faces();
    const bool is_six = rules_.sixes != Sixes::kNone && roll == six;
    if (is_six && piece.sixes == 2) {
      const std::map<Sixes, NaivePiece> after{{Sixes::kCancel, {piece.stood_on, piece.was_waiting}},
                                              {Sixes::kForfeit, {piece.square, piece.waiting}},
                                              {Sixes::kRestart, start()}};
      return {after.at(rules_.sixes), piece.square, true, true};
    }
    const bool enters = std::ranges::count(rules_.enter_on, roll) > 0;
    int distance = roll;
    if (piece.waiting && rules_.entry == Entry::kPlace) distance = 1;
    if (piece.waiting && (!enters || rules_.entry == Entry::kUnlock)) distance = 0;
    NaiveMove move = walk(piece.square, distance);
    move.piece.waiting = piece.waiting && !enters;
    if (finished(move.piece)) return move;

    const bool on_special = move.moved && specials_.contains(move.piece.square);
    move.missed = on_special ? specials_.at(move.piece.square).missed_turns : 0;
    move.ends_turn = move.missed > 0 || (!is_six && !on_special);
    if (move.ends_turn || !is_six || rules_.sixes == Sixes::kAgain) return move;
    move.piece.sixes = piece.sixes + 1;
    if (rules_.sixes != Sixes::kCancel) return move;
    move.piece.stood_on = piece.sixes > 0 ? piece.stood_on : piece.square;
    move.piece.was_waiting = piece.sixes > 0 ? piece.was_waiting : piece.waiting;
    return move;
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
    std::map<int, std::map<NaivePiece, double>> due{{1, {{start(), 1}}}};
    const auto roll_from = [&](int k, const NaivePiece& piece, double share) {
      for (const auto& [roll, chance] : rolls_) {
        const NaiveMove move = play(piece, roll);
        const int spent = in_turns ? static_cast<int>(move.ends_turn) + move.missed : 1;
        if (finished(move.piece)) {
          pmf[k] += share * chance;
        } else if (share * chance > 1e-15 && live.contains(move.piece)) {
          due[k + spent][move.piece] += share * chance;
        }
      }
    };
    for (int k = 1; k <= most; ++k) {
      while (!due[k].empty()) {
        for (const auto& [piece, share] : std::exchange(due[k], {})) roll_from(k, piece, share);
      }
    }
    return pmf;
  }

 private:
  [[nodiscard]] NaiveMove walk(int from, int distance) const {
    int landed = from + distance;
    if (landed > last_ && rules_.overshoot == Overshoot::kWin) landed = last_;
    if (landed > last_ && rules_.overshoot == Overshoot::kBounce) landed = (2 * last_) - landed;
    if (distance == 0 || landed < 1 || landed > last_) return {{from}, from};
    int square = landed;
    for (bool may_jump = true; may_jump && jumps_.contains(square);) {
      square = jumps_.at(square);
      may_jump = rules_.jump_rule == JumpRule::kChain;
    }
    return {.piece = {square}, .landed = landed, .moved = true};
  }

  int last_;
  int goal_;
  Rules rules_;
  std::map<int, int> jumps_;
  std::map<int, SpecialSquare> specials_;
  std::map<int, double> rolls_{{0, 1}};
};

}  // namespace chutes::testing
