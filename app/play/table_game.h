// A match with its players' names and its source of rolls.
#pragma once

#include "app/observer.h"
#include "app/play/thrower.h"
#include "app/request.h"
#include "game/endless_races.h"

namespace chutes {

/// A copy plays on by itself, from where this one stands.
class TableGame {
 public:
  /// Plays on the file's first board. `request` must outlive it. Throws Error at once if a roll of --replay
  /// cannot happen.
  TableGame(const Request& request, const BoardFile& file, Observer& observer);

  [[nodiscard]] const Request& request() const { return *request_; }
  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] const Board& board() const { return game_->board(); }
  /// Of the request, the file and the game.
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
  /// Safe to print.
  [[nodiscard]] const std::string& name(int seat) const { return names_[seat]; }

  [[nodiscard]] bool over() const {
    return match_.over() || is_endless_ ||
           (replays() && replayed_ + throwers_[0].numbers_a_roll() > request_->play.replay.size());
  }
  PlayedRoll roll();
  /// Whether play has stopped because the pieces would capture one another for ever.
  [[nodiscard]] bool is_endless() const { return is_endless_; }

  /// "finished", "replay", "cut" or "stuck". A race that can never end is "stuck" too.
  [[nodiscard]] std::string_view ending() const;

 private:
  [[nodiscard]] bool replays() const { return !request_->play.replay.empty(); }
  void rehearse();
  [[noreturn]] void refuse_replay(std::size_t first, std::size_t count) const;

  const Request* request_;
  std::shared_ptr<const Game> game_;
  std::shared_ptr<const Lineup> lineup_;
  Match match_;
  std::vector<Thrower> throwers_;  ///< by seat
  std::size_t replayed_ = 0;
  EndWatch watch_;
  bool is_endless_ = false;
  std::vector<std::string> names_;
  std::vector<std::string> warnings_;
};

}  // namespace chutes
