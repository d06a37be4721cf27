// The dice, the house rules and the players. docs/rules.md states the game in full.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chutes/board.h"

namespace chutes {

inline constexpr int kMaxFaces = 1000;
inline constexpr int kMaxShown = 1000;  ///< on a face, forwards or back
inline constexpr int kMaxDice = 10;
inline constexpr int kMaxPlayers = 100;
inline constexpr std::uint64_t kDefaultMaxRolls = 1'000'000;

/// The chances of a die's faces. Every way of making one throws Error on unusable weights.
class Die {
 public:
  static Die fair(int faces = 6);
  /// Weights on any scale; zeros are allowed. `fractions`, if there are any, give the same weights exactly.
  static Die loaded(const std::vector<double>& weights, std::vector<std::string> fractions = {});
  /// Decimals or fractions between commas, spaces or semicolons, such as "1/6, 0.5, 2".
  static Die parse(std::string_view weights);

  [[nodiscard]] int faces() const { return static_cast<int>(chances_.size()); }
  /// Entry f is the chance of face f + 1.
  [[nodiscard]] const std::vector<double>& chances() const { return chances_; }
  /// The weights as they were given, rounded to doubles.
  [[nodiscard]] const std::vector<double>& weights() const { return weights_; }
  /// The weights as typed, each "p/q" in base 10. If there are none, `weights()` is exact.
  [[nodiscard]] const std::vector<std::string>& fractions() const { return fractions_; }
  [[nodiscard]] bool is_fair() const;

  friend bool operator==(const Die&, const Die&) = default;

 private:
  Die() = default;
  std::vector<double> chances_;
  std::vector<double> weights_;
  std::vector<std::string> fractions_;
};

/// What a roll past the last square does.
enum class Overshoot : std::uint8_t { kStay, kBounce, kWin };
/// Whether a jump that ends on the start of another takes that one too.
enum class JumpRule : std::uint8_t { kOnce, kChain };
/// Whether a jump that starts on the goal counts.
enum class LastChute : std::uint8_t { kTake, kIgnore };
/// Whether a six rolls again, and whether the third in a row undoes all three, is lost, or restarts the
/// piece.
enum class Sixes : std::uint8_t { kNone, kAgain, kCancel, kForfeit, kRestart };
/// Whether the roll that ends a piece's wait moves it as usual, moves it one square, or leaves it where it
/// is.
enum class Entry : std::uint8_t { kMove, kPlace, kUnlock };
/// Where a piece sends the rivals on the square where it comes to rest: nowhere, to their starts, to the
/// square that it came from, or a few squares back.
enum class Capture : std::uint8_t { kNone, kStart, kSwap, kBack };

/// How a player makes the choices that the rules leave: as well as can be for a piece alone, by whatever gets
/// furthest at once, or evenly at random.
enum class Policy : std::uint8_t { kBest, kGreedy, kRandom };

/// The rules for one piece.
struct Rules {
  Square start = 0;
  int dice = 1;
  Die die = Die::fair();
  Overshoot overshoot = Overshoot::kStay;
  JumpRule jump_rule = JumpRule::kOnce;
  LastChute last_chute = LastChute::kTake;
  Sixes sixes = Sixes::kNone;
  std::optional<int> six_on = {};  ///< the roll that counts as a six; by default the highest
  std::vector<int> enter_on = {};  ///< the piece waits on its start for one of these rolls, if there are any
  Entry entry = Entry::kMove;
  Square goal = 0;  ///< 0 for the last square
  /// Special squares, besides the board's own. Those of `miss` are of Special::kMiss.
  std::vector<SpecialSquare> miss = {};
  std::vector<Square> again = {};
  std::vector<int> faces = {};  ///< what each face of the die shows; by default 1, 2, 3 and so on
  /// Choices, for `with_strategy`: whether to climb a ladder, which of the dice thrown is the roll, and which
  /// of these fair dice to throw.
  bool choose_ladders = false;
  bool choose_die = false;
  std::vector<std::vector<int>> bag = {};
  Policy strategy = Policy::kBest;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// A race of pieces that take turns, seat 1 first.
struct Players {
  int count = 1;
  int seat = 1;                     ///< who throws `Rules::die`, and whom single-piece figures describe
  std::optional<Die> opponents;     ///< the others' die, with as many faces; by default the same die
  std::vector<Square> starts = {};  ///< for each seat, if they differ; the entry for `seat` is `Rules::start`
  Capture capture = Capture::kNone;
  Square back = 3;                               ///< for Capture::kBack
  std::optional<Policy> opponent_strategy = {};  ///< by default the player's

  friend bool operator==(const Players&, const Players&) = default;
};

}  // namespace chutes
