// The library's side of Control: progress and saved states.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "base/bytes.h"
#include "base/memory.h"
#include "chutes/control.h"

namespace chutes {

/// Throws Cancelled if the caller says so.
inline void report(const Control& control, const Progress& progress) {
  if (control.on_progress && !control.on_progress(progress)) throw Cancelled();
}

template <class Done, class Total>
void report(const Control& control, std::string_view unit, Done done, Total total) {
  report(control, {unit, static_cast<double>(done), static_cast<double>(total)});
}

/// For the inner calls of a loop that has its own progress and saved state.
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
