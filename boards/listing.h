// What a file says of one board, before it is checked.
#pragma once

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "boards/vocabulary.h"
#include "chutes/board.h"
#include "chutes/control.h"

namespace chutes {

/// Ends the refusal of a line whose shape is unknown.
inline constexpr const char* kFormThatWorks =
    "; a form that works is one jump a line, such as '3 17' or 'snake 22 4', with # before any remark";

inline constexpr const char* kCommentMayNameColumns =
    "this comment may name the columns below, or not; remove its mark if it does, or else the comment";

struct SourceLine {
  const std::string* file = nullptr;
  std::uint64_t line = 0;

  [[noreturn]] void fail(const std::string& cause, std::vector<std::string> options = {}) const {
    throw Error(cause, std::move(options)).at(*file, line);
  }
  friend bool operator<(const SourceLine& one, const SourceLine& other) {
    return std::tie(*one.file, one.line) < std::tie(*other.file, other.line);
  }
};

/// The snakes, or the ladders, of a file that keeps them apart.
struct Section {
  /// What names it, from the least sure to the most. A name is that of a list, or a key.
  enum class Origin : std::uint8_t { kComment, kTitle, kName };

  Direction direction = Direction::kEither;
  Origin origin = Origin::kTitle;
};

/// What puts the two ends of a jump in order.
enum class Ordering : std::uint8_t { kAsWritten, kStartAndEnd, kHeadAndTail, kTopAndBottom };

struct ListedJump {
  std::int64_t from = 0;
  std::int64_t to = 0;
  SourceLine line;
  Section section = {};
  Ordering ordering = Ordering::kAsWritten;

  [[nodiscard]] Direction direction() const { return from < to ? Direction::kUp : Direction::kDown; }
  /// The way that it goes once its section has had its say.
  [[nodiscard]] Direction likely_direction() const {
    if (section.direction != Direction::kEither) return section.direction;
    return ordering == Ordering::kTopAndBottom ? Direction::kUp : direction();
  }
  /// Whether nothing but the order of its numbers tells its start.
  [[nodiscard]] bool is_left_to_right() const {
    const bool is_in_a_named_list =
        section.origin == Section::Origin::kName && section.direction != Direction::kEither;
    return ordering == Ordering::kAsWritten && !is_in_a_named_list;
  }
  [[nodiscard]] bool goes(Direction way) const {
    return way == Direction::kEither || from == to || direction() == way;
  }
  void turn(Direction way) {
    if (!goes(way)) std::swap(from, to);
  }
};

struct ListedSpecial {
  std::int64_t square = 0;
  Special kind = Special::kMiss;
  std::int64_t missed_turns = 0;
  SourceLine line;
};

struct ListedSize {
  Extent extent = Extent::kNone;  ///< never kWidthAndHeight, which is listed as columns and rows
  std::int64_t number = 0;
  SourceLine line;

  [[nodiscard]] bool is_sure() const { return extent != Extent::kPerhaps; }
};

/// What would be jumps under another name, if the board has room for them.
struct UnknownList {
  std::string name;
  std::int64_t squares_needed = 0;  ///< by half of them
  SourceLine line;
};

/// A product that cannot overflow, and is past the limit if the true one is.
inline std::int64_t area_of(std::int64_t width, std::int64_t height) {
  constexpr std::int64_t kTooMany = kMaxSquares + 1;
  return std::clamp<std::int64_t>(width, 0, kTooMany) * std::clamp<std::int64_t>(height, 0, kTooMany);
}

struct Listing {
  SourceLine line;  ///< where it begins
  std::vector<ListedJump> jumps = {};
  std::vector<ListedSpecial> specials = {};
  std::vector<ListedSize> sizes = {};
  std::vector<UnknownList> unknown_lists = {};

  [[nodiscard]] std::int64_t lines() const { return std::ssize(jumps) + std::ssize(specials); }
  /// Of its jumps, after the first `skipped`.
  [[nodiscard]] std::int64_t highest_square(std::size_t skipped = 0) const {
    std::int64_t highest = 0;
    for (const ListedJump& jump : std::span(jumps).subspan(skipped))
      highest = std::max({highest, jump.from, jump.to});
    return highest;
  }

  void add(const ListedJump& jump) {
    constexpr std::int64_t kMostLines = std::int64_t{2} * kMaxSquares;
    if (lines() >= kMostLines) jump.line.fail("the board is past the limit of 8,000,000 listed jumps");
    jumps.push_back(jump);
  }
  void append(const Listing& part) {
    const auto add_all = [](auto& all, const auto& more) { all.insert(all.end(), more.begin(), more.end()); };
    add_all(jumps, part.jumps);
    add_all(specials, part.specials);
    add_all(sizes, part.sizes);
    add_all(unknown_lists, part.unknown_lists);
  }
  void add_shape(std::int64_t width, std::int64_t height, SourceLine where) {
    sizes.insert(sizes.end(), {{Extent::kColumns, width, where}, {Extent::kRows, height, where}});
  }
};

}  // namespace chutes
