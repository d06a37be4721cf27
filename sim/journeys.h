// How the single pieces of a pool of games ended, and the tally of games and races that follows.
#pragma once

#include "sim/engines.h"

namespace chutes {

enum class Ending : std::uint8_t { kFinished, kStuck, kCut };

/// One game of one piece.
struct Journey {
  std::uint64_t rolls = 0;
  std::uint64_t turns = 0;  ///< those that the piece completed
  Ending ending = Ending::kCut;
};

/// A step at a time.
Journey play_piece(const Job& job, const Game& game, DiceCup& cup);

/// One seat's, by game. Nearly all are short enough for vectors; cut and very long games are kept apart.
class Journeys {
 public:
  /// Lengths below this are short.
  static constexpr Length kApart = kNeverFinishes - 1;

  void clear() { has_any_apart_ = false; }
  void set(std::size_t game, const Journey& journey);
  /// Both are kNeverFinishes for a stuck piece. Where turns are rolls, `set_turns` is enough.
  void set_turns(std::size_t game, Length turns) { turns_[game] = turns; }
  void set_rolls(std::size_t game, Length rolls) { rolls_[game] = rolls; }

  [[nodiscard]] const Length* turns() const { return turns_.data(); }
  [[nodiscard]] const Length* rolls() const { return rolls_.data(); }
  [[nodiscard]] bool has_any_apart() const { return has_any_apart_; }
  [[nodiscard]] bool is_apart(std::size_t game) const { return turns_[game] == kApart; }
  /// The rolls are right only if it is apart.
  [[nodiscard]] Journey of(std::size_t game) const;

 private:
  alignas(kRow) std::array<Length, kPoolGames> turns_{};
  std::array<Length, kPoolGames> rolls_{};
  std::vector<Journey> apart_;  ///< by game
  bool has_any_apart_ = false;
};

/// Plays one seat's piece in each of the next `games` of a block, at most kPoolGames.
using PiecePlayer = std::function<void(int seat, std::size_t games, Journeys& journeys)>;

/// Plays every seat's pieces a pool at a time, and pairs them into races by the number of their game.
void play_pools(const Job& job, std::size_t games, const PiecePlayer& play, Tally& tally);

}  // namespace chutes
