// An observer for work on one thread that another thread watches, and may cancel.
#pragma once

#include <atomic>

#include "app/observer.h"
#include "app/progress_line.h"

namespace chutes {

class WatchedJob final : public Observer {
 public:
  /// The work soon throws Cancelled.
  void cancel() { cancelled_ = true; }
  [[nodiscard]] const ProgressLine& progress() const { return progress_; }

  void throw_if_cancelled() const override {
    if (cancelled_) throw Cancelled();
  }

  void begin(std::string_view unit, std::uint64_t items) override { progress_.begin(unit, items); }
  void item_done() override {
    progress_.item_done();
    throw_if_cancelled();
  }
  bool on_progress(const Progress& progress) override {
    progress_.show_within_item(progress);
    return !cancelled_;
  }

 private:
  std::atomic<bool> cancelled_ = false;
  ProgressLine progress_;
};

}  // namespace chutes
