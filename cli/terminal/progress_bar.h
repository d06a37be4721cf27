// A progress bar on standard error, for work that takes more than a moment.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "app/progress_line.h"

namespace chutes::cli {

class ProgressBar {
 public:
  /// `progress` must outlive it.
  explicit ProgressBar(const ProgressLine& progress);
  /// Erases the bar.
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

 private:
  void draw_until_stopped(const ProgressLine& progress);

  std::mutex mutex_;
  std::condition_variable wake_;
  bool stopped_ = false;
  std::thread drawer_;
};

}  // namespace chutes::cli
