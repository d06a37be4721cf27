// The rules of a race, captures and leaders among them, written out again on top of the naive player.
#pragma once

#include <optional>

#include "chutes/race.h"
#include "support/naive_player.h"

namespace chutes::testing {

struct NaiveTable {
  std::vector<std::optional<NaivePiece>> pieces;  ///< none once it has left the board
  std::vector<int> to_miss;
  int finishers = 0;
  int leader = -1;

  [[nodiscard]] bool is_empty() const {
    return std::ranges::none_of(pieces, &std::optional<NaivePiece>::has_value);
  }
  friend auto operator<=>(const NaiveTable&, const NaiveTable&) = default;
};

class NaiveRace {
 public:
  NaiveRace(const Board& board, const Rules& rules, const Players& players) : seating_(players) {
    for (int seat = 0; seat < players.count; ++seat) {
      Rules own = rules;
      if (!players.starts.empty()) own.start = players.starts[seat];
      if (players.opponents && seat + 1 != players.seat) own.die = *players.opponents;
      if (players.opponent_strategy && seat + 1 != players.seat) own.strategy = *players.opponent_strategy;
      players_.emplace_back(board, own);
    }
  }

  [[nodiscard]] const NaivePlayer& player(int seat) const { return players_[seat]; }
  [[nodiscard]] int seats() const { return static_cast<int>(players_.size()); }

  [[nodiscard]] NaiveTable start() const {
    NaiveTable table{.to_miss = std::vector<int>(seats())};
    for (int seat = 0; seat < seats(); ++seat) table.pieces.push_back(on_board(seat, players_[seat].start()));
    return table;
  }

  struct Roll {
    NaiveMove move;
    std::vector<int> captured;  ///< seats, from 1
    std::vector<int> put_on;    ///< their squares
    bool finishes = false;
    bool rolls_again = false;
  };

  Roll play(NaiveTable& table, int seat, NaiveWay roll) const {
    const NaivePiece mover = table.pieces[seat].value_or(NaivePiece{});
    Roll made{players_[seat].play(mover, roll)};
    for (int rival = 0; seating_.capture != Capture::kNone && made.move.moved && rival < seats(); ++rival) {
      std::optional<NaivePiece>& piece = table.pieces[rival];
      const NaivePiece home = players_[rival].start();
      if (rival == seat || !piece || piece->square != made.move.piece.square || piece->square == home.square)
        continue;
      const std::map<Capture, NaivePiece> put{{Capture::kStart, home},
                                              {Capture::kSwap, {mover.square}},
                                              {Capture::kBack, {std::max(piece->square - seating_.back, 0)}}};
      made.put_on.push_back(put.at(seating_.capture).square);
      piece = on_board(rival, put.at(seating_.capture));
      table.to_miss[rival] = 0;
      made.captured.push_back(rival + 1);
    }
    made.finishes = players_[seat].finished(made.move.piece);
    table.finishers += made.finishes ? 1 : 0;
    table.pieces[seat] = on_board(seat, made.move.piece);
    table.to_miss[seat] = table.pieces[seat] ? made.move.missed : 0;
    made.rolls_again = table.pieces[seat] && !made.move.ends_turn;
    return made;
  }

  /// `places`, `no_winner`, `captures` and `lead_changes`, of what happens within so many rounds.
  [[nodiscard]] Race within(int rounds) const {
    Race race{.places = std::vector(seats(), std::vector<double>(seats())), .captures = 0, .lead_changes = 0};
    Chances now{{start(), {1}}};
    for (int round = 0; round < rounds; ++round) {
      for (int seat = 0; seat < seats(); ++seat) now = after_turn(now, seat, race);
      now = with_leaders(now);
    }
    for (const auto& [table, weight] : now)
      race.no_winner += table.is_empty() && table.finishers == 0 ? weight.chance : 0;
    double won = 0;
    for (const std::vector<double>& places : race.places) won += places[0];
    race.captures /= won;
    race.lead_changes /= won;
    return race;
  }

 private:
  /// The chance of a table, and that times the mean of each count.
  struct Weight {
    double chance = 0;
    double captures = 0;
    double lead_changes = 0;

    void add(const Weight& more) {
      chance += more.chance;
      captures += more.captures;
      lead_changes += more.lead_changes;
    }
  };
  using Chances = std::map<NaiveTable, Weight>;

  [[nodiscard]] std::optional<NaivePiece> on_board(int seat, NaivePiece piece) const {
    const NaivePlayer& player = players_[seat];
    const auto [entry, is_new] = is_on_board_.try_emplace({seat, piece}, false);
    if (is_new && !player.finished(piece)) {
      for (const auto& [later, rolls] : player.distances(piece)) entry->second |= player.finished(later);
    }
    return entry->second ? std::optional(piece) : std::nullopt;
  }

  static void count_finish(int seat, NaiveTable& table, const Weight& weight, Race& race) {
    race.places[seat][table.finishers - 1] += weight.chance;
    if (table.finishers > 1) return;
    race.captures += weight.captures;
    race.lead_changes +=
        weight.lead_changes + (table.leader >= 0 && table.leader != seat ? weight.chance : 0);
    table.leader = -1;
  }

  Chances after_turn(const Chances& before, int seat, Race& race) const {
    Chances done;
    Chances rolling;
    for (const auto& [key, weight] : before) {
      NaiveTable table = key;
      const bool rolls = table.pieces[seat] && table.to_miss[seat] == 0;
      if (table.to_miss[seat] > 0) --table.to_miss[seat];
      (rolls ? rolling : done)[table].add(weight);
    }
    while (!rolling.empty()) {
      for (const auto& [from, weight] : std::exchange(rolling, {})) {
        for (const NaiveWay& roll : players_[seat].ways(from.pieces[seat].value_or(NaivePiece{}))) {
          const double chance = roll.chance;
          NaiveTable table = from;
          const Roll made = play(table, seat, roll);
          const double captures =
              weight.captures + (weight.chance * static_cast<double>(made.captured.size()));
          const Weight share{chance * weight.chance, chance * captures, chance * weight.lead_changes};
          if (made.finishes) count_finish(seat, table, share, race);
          if (share.chance > 1e-15) (made.rolls_again ? rolling : done)[table].add(share);
        }
      }
    }
    return done;
  }

  [[nodiscard]] Chances with_leaders(const Chances& before) const {
    Chances after;
    for (auto [key, weight] : before) {
      NaiveTable table = key;
      std::map<int, std::vector<int>> seats_on;
      for (int seat = 0; seat < seats(); ++seat) {
        if (const std::optional<NaivePiece>& piece = table.pieces[seat])
          seats_on[piece->square].push_back(seat);
      }
      if (table.finishers == 0 && !seats_on.empty() && seats_on.rbegin()->second.size() == 1) {
        const int leader = seats_on.rbegin()->second[0];
        if (table.leader >= 0 && table.leader != leader) weight.lead_changes += weight.chance;
        table.leader = leader;
      }
      after[table].add(weight);
    }
    return after;
  }

  Players seating_;
  std::vector<NaivePlayer> players_;
  mutable std::map<std::pair<int, NaivePiece>, bool> is_on_board_;
};

}  // namespace chutes::testing
