// What one command found on one board.
#pragma once

#include <string>
#include <vector>

#include "app/results/digest.h"
#include "game/route.h"

namespace chutes {

/// Lengths of games, in few enough bins to draw.
struct Bins {
  std::uint64_t first = 0;  ///< bin b holds the length first + b x width, and the width - 1 after that
  std::uint64_t width = 1;
  std::vector<double> exact;  ///< shares of all games; either may be empty
  std::vector<double> sampled;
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
};

struct BoardResult {
  Digest digest;
  Answer answer;
  Illustration illustration;

  /// Each is null if the answer has no such part.
  [[nodiscard]] const Solution* exact() const {
    if (const auto* designed = std::get_if<Design>(&answer)) return &designed->exact;
    const auto* both = std::get_if<Comparison>(&answer);
    return both != nullptr ? &both->exact : std::get_if<Solution>(&answer);
  }
  [[nodiscard]] const Sample* sampled() const {
    if (const auto* both = std::get_if<Comparison>(&answer)) return &both->sampled;
    if (const auto* best = std::get_if<Optimum>(&answer)) return best->sampled ? &*best->sampled : nullptr;
    return std::get_if<Sample>(&answer);
  }
};

/// As bytes, for a checkpoint, another rank or a scratch file. A later release can restore them.
std::string store(const BoardResult& result);
/// Throws Error on damaged bytes.
BoardResult restore(std::string_view bytes);

}  // namespace chutes
