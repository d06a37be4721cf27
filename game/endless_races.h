// Races in which the pieces send one another back for ever, although each could finish alone.
#pragma once

#include <string>
#include <unordered_set>

#include "game/match.h"

namespace chutes {

/// It remembers what it has found.
class EndlessRaces {
 public:
  static constexpr std::size_t kMostPlaces = 1 << 19;

  /// Whether no run of possible rolls from here lets any piece finish or get stuck. This is decided on the
  /// graph, but the search gives up, and says no, after so many pieces' places.
  bool holds(const Match& match, const Control& control, std::size_t most_places = kMostPlaces);

 private:
  std::unordered_set<std::string> endless_;
  std::unordered_set<std::string> not_endless_;
};

/// Follows a race as it is played. It asks whether the race is endless only when a long one comes back to
/// where it stood, as few others do.
class EndWatch {
 public:
  EndWatch() = default;
  explicit EndWatch(Control control) : control_(std::move(control)) {}

  void begin_race() {
    next_look_ = kFirstLook;
    round_ = 1;
    earlier_.reset();
  }

  /// Call it after each roll.
  bool is_endless(const Match& match) { return match.round() >= kFirstLook && looks_and_finds(match); }

 private:
  static constexpr std::uint64_t kFirstLook = 128;

  bool looks_and_finds(const Match& match);

  Control control_;
  std::uint64_t next_look_ = kFirstLook;
  std::uint64_t round_ = 1;
  std::optional<Match> earlier_;
  EndlessRaces endless_;
};

}  // namespace chutes
