// The rules of docs/rules.md, written out again with none of the library's logic, so that the two cannot
// share a fault. It uses Board and Rules as plain data.
#pragma once

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>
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

struct NaiveWay {
  int roll = 0;
  bool climbs = true;
  double chance = 0;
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
    for (const std::vector<int>& faces : rules.bag)
      add_die(faces, std::vector(faces.size(), 1.0 / static_cast<double>(faces.size())));
    std::vector<int> faces = rules.faces;
    for (int face = 1; rules.faces.empty() && face <= rules.die.faces(); ++face) faces.push_back(face);
    if (rules.bag.empty()) add_die(faces, rules.die.chances());
    six_ = rules.six_on.value_or(highest_face_ * (rules.choose_die ? 1 : rules.dice));
  }

  [[nodiscard]] NaivePiece start() const { return {rules_.start, !rules_.enter_on.empty()}; }
  [[nodiscard]] bool finished(NaivePiece piece) const { return piece.square == goal_; }
  /// For each die of the bag, or the one die: the chance of each throw, as the rolls that it offers.
  [[nodiscard]] const std::vector<std::map<std::vector<int>, double>>& throws() const { return throws_; }

  /// All that a player can make of a throw, each with an even share for random play.
  [[nodiscard]] std::vector<NaiveWay> options(NaivePiece piece, const std::vector<int>& rolls) const {
    std::vector<NaiveWay> all;
    for (const int roll : rolls) {
      const bool may_decline =
          rules_.choose_ladders && play(piece, {roll}).piece.square > play(piece, {roll, false}).piece.square;
      const double share = (may_decline ? 0.5 : 1) / static_cast<double>(rolls.size());
      all.push_back({roll, true, share});
      if (may_decline) all.push_back({roll, false, share});
    }
    return all;
  }

  /// What can happen next, with its chance. Any strategy but random play is taken for greedy play.
  [[nodiscard]] const std::vector<NaiveWay>& ways(NaivePiece piece) const {
    const auto [entry, is_new] = ways_.try_emplace(piece);
    const auto greed = [&](const NaiveWay& way) {
      const NaivePiece to = play(piece, way).piece;
      return std::tuple(finished(to), !to.waiting, to.square, way.roll, way.climbs);
    };
    const bool is_random = rules_.strategy == Policy::kRandom;
    for (std::size_t die = 0; is_new && die < throws_.size(); ++die) {
      for (const auto& [rolls, chance] : throws_[die]) {
        for (NaiveWay way : is_random ? options(piece, rolls)
                                      : std::vector{std::ranges::max(options(piece, rolls), {}, greed)}) {
          way.chance = is_random ? way.chance * chance / static_cast<double>(throws_.size()) : chance;
          if (is_random || die == greedy_die_) entry->second.push_back(way);
        }
      }
    }
    return entry->second;
  }

  [[nodiscard]] NaiveMove play(NaivePiece piece, NaiveWay way) const {
    const int roll = way.roll;
    const bool is_six = rules_.sixes != Sixes::kNone && roll == six_;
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
    NaiveMove move = walk(piece.square, distance, way.climbs);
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
      for (const NaiveWay& way : ways(piece)) {
        const NaivePiece to = play(piece, way).piece;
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
        const auto leads_on = [&](NaiveWay way) { return live.contains(play(place->first, way).piece); };
        if (finished(place->first) || std::ranges::any_of(ways(place->first), leads_on)) {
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
      for (const NaiveWay& way : ways(piece)) {
        const double chance = way.chance;
        const NaiveMove move = play(piece, way);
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
  void add_die(const std::vector<int>& faces, const std::vector<double>& chances) {
    std::map<std::vector<int>, double> throws{{rules_.choose_die ? std::vector<int>{} : std::vector{0}, 1}};
    for (int die = 0; die < rules_.dice; ++die) {
      for (const auto& [earlier, chance] : std::exchange(throws, {})) {
        for (std::size_t face = 0; face < faces.size(); ++face) {
          std::vector<int> rolls = earlier;
          if (rules_.choose_die) rolls.push_back(0);
          rolls.back() += faces[face];
          std::ranges::sort(rolls);
          if (chances[face] > 0) throws[rolls] += chance * chances[face];
        }
      }
    }
    const double mean = std::accumulate(faces.begin(), faces.end(), 0.0) / static_cast<double>(faces.size());
    if (mean > highest_mean_) std::tie(highest_mean_, greedy_die_) = std::pair(mean, throws_.size());
    highest_face_ = std::max(highest_face_, std::ranges::max(faces));
    throws_.push_back(throws);
  }

  [[nodiscard]] NaiveMove walk(int from, int distance, bool climbs) const {
    if (distance == 0 || (distance < 0 && from == 0)) return {{from}, from};
    int landed = std::max(from + distance, 0);
    if (landed > last_ && rules_.overshoot == Overshoot::kWin) landed = last_;
    if (landed > last_ && rules_.overshoot == Overshoot::kBounce && landed < 2 * last_)
      landed = (2 * last_) - landed;
    if (landed > last_) return {{from}, from};
    int square = landed;
    for (bool may_jump = true; may_jump && jumps_.contains(square);) {
      square = jumps_.at(square);
      may_jump = rules_.jump_rule == JumpRule::kChain;
    }
    if (!climbs && square > landed) square = landed;
    return {.piece = {square}, .landed = landed, .moved = true};
  }

  int last_;
  int goal_;
  Rules rules_;
  std::map<int, int> jumps_;
  std::map<int, SpecialSquare> specials_;
  std::vector<std::map<std::vector<int>, double>> throws_;
  int six_ = 0;
  int highest_face_ = -kMaxShown;
  double highest_mean_ = -kMaxShown - 1;
  std::size_t greedy_die_ = 0;
  mutable std::map<NaivePiece, std::vector<NaiveWay>> ways_;
};

}  // namespace chutes::testing
