#include "app/progress_line.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/terminal_text.h"

namespace chutes {
namespace {

using Seconds = std::chrono::duration<double>;

std::string short_count(double count) {
  return count < 1e5 && count >= 100 ? fmt::format("{:.0f}", count) : fmt::format("{:.3g}", count);
}

std::string duration(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return seconds < 200'000 ? fmt::format("{:.1f} h", seconds / 3600)
                           : short_count(seconds / 86'400) + " days";
}

}  // namespace

void ProgressLine::begin(std::string_view unit, std::uint64_t total) {
  const std::scoped_lock lock(mutex_);
  items_ = {{unit, 0, static_cast<double>(total)}};
  within_ = {};
}

void ProgressLine::item_done() {
  const std::scoped_lock lock(mutex_);
  ++items_.now.done;
  items_.moved = Clock::now();
  within_ = {};
}

void ProgressLine::show_within_item(const Progress& progress) {
  const std::scoped_lock lock(mutex_);
  const bool follows = progress.unit == within_.now.unit && progress.done >= within_.now.done;
  // Several items may report at once. The one being shown keeps the bar until it falls silent.
  if (!follows && !within_.now.unit.empty() && Clock::now() - within_.moved < Seconds(0.5)) return;
  if (!follows) within_ = {progress, progress.done};
  within_.now = progress;
  within_.moved = Clock::now();
}

ProgressLine::Status ProgressLine::status() const {
  const std::scoped_lock lock(mutex_);
  const bool one_item = items_.now.total <= 1;
  const bool shows_within =
      !within_.now.unit.empty() && (one_item || Clock::now() - items_.moved > Seconds(3));
  const Track& track = shows_within ? within_ : items_;
  const auto [unit, done, total, gap] = track.now;
  std::string text = fmt::format("{}/{} {}", short_count(done), short_count(total), unit);
  if (shows_within && !one_item) {
    text = fmt::format("{:.0f}/{:.0f} {}, {}", items_.now.done, items_.now.total, items_.now.unit, text);
  }
  if (gap && !std::isnan(*gap))
    text += ", gap " + (*gap < 0.1 ? fmt::format("{:.2g}%", 100 * *gap) : fmt::format("{:.0f}%", 100 * *gap));
  const double rate = (done - track.first_done) / Seconds(track.moved - track.began).count();
  const std::string time = rate > 0 ? duration(std::max(total - done, 0.0) / rate) + " left"
                                    : duration(Seconds(Clock::now() - items_.began).count()) + " so far";
  if (rate > 0) text += fmt::format(", {}/s", short_count(rate));
  return {total > 0 ? std::clamp(done / total, 0.0, 1.0) : 0, text + ", " + time, time};
}

std::string ProgressLine::line(std::size_t columns) const {
  const auto [share, text, time] = status();
  const std::size_t length = columns >= 80 ? 20 : columns / 8;
  const std::string bar(static_cast<std::size_t>(share * static_cast<double>(length)), '#');
  return fitted(fmt::format("[{:.<{}}] {:3.0f}% {}", bar, length, 100 * share, text), columns - 1);
}

}  // namespace chutes
