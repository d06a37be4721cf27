// The library's side of Control: progress and saved states.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/bytes.h"
#include "base/memory.h"
#include "chutes/control.h"

namespace chutes {

/// Throws Cancelled if the caller says so, or if work that runs beside this has failed or been cancelled.
void report(const Control& control, const Progress& progress);

template <class Done, class Total>
void report(const Control& control, std::string_view unit, Done done, Total total) {
  report(control, {unit, static_cast<double>(done), static_cast<double>(total)});
}

/// Reports, unless this thread has just done so by this means. So it costs no more than a look at the clock.
void report_if_due(const Control& control, const Progress& progress);

/// Lets a hot loop be cancelled. It counts the loop's steps, and after very many it reports if that is due.
class Pacer {
 public:
  /// `control` must outlive it.
  template <class Total>
  Pacer(const Control& control, std::string_view unit, Total total)
      : control_(&control), unit_(unit), total_(static_cast<double>(total)) {}

  /// A step is about an operation on a `Number`. `done` is in the unit of the total.
  template <class Number = double, class Done>
  void count(std::uint64_t steps, Done done) {
    constexpr std::uint64_t kStepsALook = 1 << 16;
    constexpr std::uint64_t kCostOnTheHeap = 1 << 8;
    steps_ += steps * (std::is_trivially_destructible_v<Number> ? 1 : kCostOnTheHeap);
    if (steps_ < kStepsALook) [[likely]]
      return;
    steps_ = 0;
    report_if_due(*control_, {unit_, static_cast<double>(done), total_});
  }

 private:
  const Control* control_;
  std::string_view unit_;
  double total_;
  std::uint64_t steps_ = 0;
};

/// For work whose progress is to stand while its `silenced` inner calls run.
Control remembering_progress(Control control);

/// For the inner calls of a loop that has its own progress and saved state. They save nothing and are never
/// wrapped up, but can be cancelled. If `control` remembers some progress, they report that and not their
/// own.
Control silenced(const Control& control);

/// For one of several inner calls whose saved states would otherwise share their names.
Control within_stage(const Control& control, const std::string& name);

/// A resumable loop: restore its variables once, then offer them after every pass.
class Stage {
 public:
  Stage(const Control& control, std::string name) : control_(&control), name_(std::move(name)) {}

  template <class... Values>
  bool restore(Values&... values) {
    const std::string state = control_->load ? control_->load(name_) : "";
    if (!state.empty()) unpack_leading(state, values...);
    return !state.empty();
  }

  /// Saves if it is time to.
  template <class... Values>
  void offer(const Values&... values) {
    if (control_->save && Clock::now() - last_ >= kInterval) save(values...);
  }

  /// Keeps the final state of a loop that took long enough to be worth it.
  template <class... Values>
  void finish(const Values&... values) {
    if (control_->save && Clock::now() - began_ >= kInterval / 4) save(values...);
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kInterval{400};

  template <class... Values>
  void save(const Values&... values) {
    control_->save(name_, pack(values...));
    last_ = Clock::now();
  }

  const Control* control_;
  std::string name_;
  Clock::time_point began_ = control_->save ? Clock::now() : Clock::time_point{};
  Clock::time_point last_ = began_;
};

}  // namespace chutes
