// A progress bar on standard error, for work that takes more than a moment.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "chutes/control.h"

namespace chutes::cli {

/// Shows the items done or, while one item is taking long, the library's own progress on it.
class ProgressBar {
 public:
  ProgressBar(std::string_view unit, std::uint64_t total);
  /// Erases the bar.
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  /// Both are safe from any thread.
  void item_done();
  void show_within_item(const Progress& progress);

 private:
  using Clock = std::chrono::steady_clock;

  /// Progress, and where it stood when first seen, for a rate that a resumed start does not inflate.
  struct Track {
    Progress now;
    double first_done = 0;
    Clock::time_point began = Clock::now();
    Clock::time_point moved = began;
  };

  void draw_until_stopped();
  [[nodiscard]] std::string line(std::size_t columns) const;

  std::mutex mutex_;
  std::condition_variable wake_;
  bool stopped_ = false;
  Track items_;
  Track within_;
  std::thread drawer_;
};

}  // namespace chutes::cli
