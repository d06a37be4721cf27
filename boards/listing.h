// What a file says of one board, before it is checked.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "boards/vocabulary.h"

namespace chutes {

/// A line of one of the sources that are read together.
struct SourceLine {
  std::uint32_t source = 0;
  std::uint32_t line = 0;

  friend auto operator<=>(const SourceLine&, const SourceLine&) = default;
};

struct ListedJump {
  std::int64_t from = 0;
  std::int64_t to = 0;
  SourceLine line;
  Direction section = Direction::kEither;  ///< which holds only if the board has sections of both kinds
  bool is_undirected = false;              ///< a bare top and bottom, read left to right

  [[nodiscard]] bool goes(Direction direction) const {
    return direction == Direction::kEither || from == to || (from < to) == (direction == Direction::kUp);
  }
  void turn(Direction direction) {
    if (!goes(direction)) std::swap(from, to);
  }
};

struct ListedSpecial {
  std::int64_t square = 0;
  std::optional<std::int64_t> missed_turns;  ///< none for a square that rolls again
  SourceLine line;
};

struct ListedSize {
  Extent extent = Extent::kNone;  ///< never kWidthAndHeight, which is listed as columns and rows
  std::int64_t number = 0;
  SourceLine line;
};

struct Listing {
  SourceLine line;  ///< where it begins
  std::vector<ListedJump> jumps = {};
  std::vector<ListedSpecial> specials = {};
  std::vector<ListedSize> sizes = {};
  bool has_heads_and_tails = false;  ///< so that its bare tops and bottoms are ladders
  bool mentions_a_kind = false;      ///< so that it may tell their direction in some way that is not read

  [[nodiscard]] std::int64_t lines() const { return std::ssize(jumps) + std::ssize(specials); }
};

}  // namespace chutes
