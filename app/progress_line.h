// The state of work in hand, as a line of text.
#pragma once

#include <chrono>
#include <mutex>

#include "chutes/control.h"

namespace chutes {

/// Shows the items done or, while one item is taking long, the library's own progress on it. Every call is
/// safe from any thread.
class ProgressLine {
 public:
  void begin(std::string_view unit, std::uint64_t total);
  void item_done();
  void show_within_item(const Progress& progress);

  struct Status {
    double share = 0;
    std::string text;  ///< the counts and the time left
    std::string time;  ///< just that: "12 s left", or "3 s so far"
  };
  [[nodiscard]] Status status() const;
  /// With a bar, in one column fewer than `columns`.
  [[nodiscard]] std::string line(std::size_t columns) const;

 private:
  using Clock = std::chrono::steady_clock;

  /// Progress, and where it stood when first seen, for a rate that a resumed start does not inflate.
  struct Track {
    Progress now;
    double first_done = 0;
    Clock::time_point began = Clock::now();
    Clock::time_point moved = began;
  };

  mutable std::mutex mutex_;
  Track items_;
  Track within_;
};

}  // namespace chutes
