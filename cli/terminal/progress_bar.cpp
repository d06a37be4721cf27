#include "cli/terminal/progress_bar.h"

#include <unistd.h>

#include "cli/terminal/screen.h"

namespace chutes::cli {

ProgressBar::ProgressBar(const ProgressLine& progress) : drawer_([&] { draw_until_stopped(progress); }) {}

ProgressBar::~ProgressBar() {
  {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
  }
  wake_.notify_one();
  drawer_.join();
}

void ProgressBar::draw_until_stopped(const ProgressLine& progress) {
  using Seconds = std::chrono::duration<double>;
  std::unique_lock lock(mutex_);
  const auto is_stopped = [&] { return stopped_; };
  if (wake_.wait_for(lock, Seconds(0.5), is_stopped)) return;
  do {
    to_standard_error("\r" + progress.line(screen_of(STDERR_FILENO).columns));
  } while (!wake_.wait_for(lock, Seconds(0.2), is_stopped));
  to_standard_error("\r\x1B[K");
}

}  // namespace chutes::cli
