// A match with its players' names and its source of rolls, and the words for what happens in it.
#pragma once

#include "dice_cup.h"
#include "options/settings.h"

namespace chutes::cli {

class TableGame {
 public:
  /// `settings` must outlive it. Throws Error at once if a roll of --replay cannot happen.
  TableGame(const Settings& settings, const NumberedBoard& board);
  TableGame(const TableGame&) = delete;
  TableGame& operator=(const TableGame&) = delete;

  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] const Board& board() const { return game_.board(); }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
  /// Safe to print.
  [[nodiscard]] const std::string& name(int seat) const { return names_[seat]; }

  [[nodiscard]] bool over() const {
    return match_.over() || (replays() && replayed_ == settings_->replay.size());
  }
  Move roll();

  /// "finished", "replay", "cut" or "stuck".
  [[nodiscard]] std::string ending() const;
  /// One line, for the move just made.
  [[nodiscard]] std::string narrate(const Move& move) const;
  /// How the game ended, and everyone's place.
  [[nodiscard]] std::string ranking() const;

 private:
  [[nodiscard]] bool replays() const { return !settings_->replay.empty(); }
  void rehearse();

  const Settings* settings_;
  Game game_;
  Lineup lineup_;
  Match match_;
  std::vector<DiceCup> cups_;
  std::size_t replayed_ = 0;
  std::vector<std::string> names_;
  std::vector<std::string> warnings_;
};

}  // namespace chutes::cli
