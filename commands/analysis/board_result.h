// What one command found on one board.
#pragma once

#include <any>

#include "commands/analysis/digest.h"
#include "fields/table.h"
#include "game/route.h"

namespace chutes {

/// Lengths of games, in few enough bins to draw.
struct Bins {
  std::uint64_t first = 0;  ///< bin b holds the length first + b x width, and the width - 1 after that
  std::uint64_t width = 1;
  std::vector<double> exact;  ///< shares of all games; either may be empty
  std::vector<double> sampled;
};

/// Where best play is not the obvious move.
struct Tip {
  Square square = 0;
  std::string text;
};

/// What only a full description of the board, for people, needs.
struct Illustration {
  Bins rolls;
  std::vector<double> rolls_left;  ///< by square; empty if the board is too large to draw
  std::vector<Square> traps;
  std::vector<std::string> remedies;  ///< flags that would make the board certain
  bool turns_differ = false;          ///< from rolls, so that both are worth showing
  Bins rounds = {};                   ///< of a race
  Route route = {};                   ///< under a die that a search found
  std::vector<Tip> tips = {};
};

CHUTES_STORED(Bins, first, width, exact, sampled)
CHUTES_STORED(Tip, square, text)
CHUTES_STORED(Route, squares, rolls, chance)
CHUTES_STORED(Illustration, rolls, rolls_left, traps, remedies, turns_differ, rounds, route, tips)

/// The parts of a command's answer that others know too. Each is null if it has none.
struct Parts {
  Solution* exact = nullptr;
  Sample* sampled = nullptr;
  const Board* made = nullptr;

  /// The exact one, or else the sampled one, or else null.
  [[nodiscard]] const Race* race() const;
  /// Of races, or of a piece's games if it is alone. It is exactly 1 unless some can go on for ever.
  [[nodiscard]] double share_that_ends() const;
  [[nodiscard]] double share_of_pieces_that_finish() const;
};

/// An exact race leaves less than this to rounding.
inline constexpr double kLeastUnresolved = 1e-9;

struct BoardResult : Parts {
  Digest digest;
  Illustration illustration;
  std::shared_ptr<std::any> answer;  ///< of the command's own type; the parts point into it

  template <class Answer>
  [[nodiscard]] const Answer& as() const {
    return std::any_cast<const Answer&>(*answer);
  }
};

/// Part of checkpoint format 2. Its first byte is unused.
template <class Answer>
std::string stored_result(const Digest& digest, const Answer& answer, const Illustration& illustration) {
  return pack(std::uint8_t{0}, digest, answer, illustration);
}

}  // namespace chutes
