#include "base/stage.h"

#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "base/parallel.h"

namespace chutes {
namespace {

/// An `on_progress` that passes progress on, and remembers the last. Its copies share that.
class ProgressMemory {
 public:
  explicit ProgressMemory(std::function<bool(const Progress&)> tell) : shared_(std::make_shared<Shared>()) {
    shared_->tell = std::move(tell);
  }

  bool operator()(const Progress& progress) const {
    std::unique_lock lock(shared_->mutex);
    shared_->last = progress;
    lock.unlock();
    return shared_->tell(progress);
  }

  [[nodiscard]] bool repeat_or_tell(const Progress& progress) const {
    std::unique_lock lock(shared_->mutex);
    const Progress told = shared_->last.value_or(progress);
    lock.unlock();
    return shared_->tell(told);
  }

 private:
  struct Shared {
    std::function<bool(const Progress&)> tell;
    std::mutex mutex;
    std::optional<Progress> last;
  };

  std::shared_ptr<Shared> shared_;
};

}  // namespace

void report(const Control& control, const Progress& progress) {
  if (is_loop_cancelled() || (control.on_progress && !control.on_progress(progress))) throw Cancelled();
}

void report_if_due(const Control& control, const Progress& progress) {
  constexpr std::chrono::milliseconds kBetweenReports{20};
  thread_local std::chrono::steady_clock::time_point due;
  if (std::chrono::steady_clock::now() < due) return;
  report(control, progress);
  due = std::chrono::steady_clock::now() + kBetweenReports;
}

Control remembering_progress(Control control) {
  if (control.on_progress) control.on_progress = ProgressMemory(std::move(control.on_progress));
  return control;
}

Control silenced(const Control& control) {
  Control inner;
  if (const auto* memory = control.on_progress.target<ProgressMemory>()) {
    inner.on_progress = [memory = *memory](const Progress& own) { return memory.repeat_or_tell(own); };
  } else {
    inner.on_progress = control.on_progress;
  }
  inner.max_memory = control.max_memory;
  inner.memory_in_use = control.memory_in_use;
  inner.memory_is_shared = control.memory_is_shared;
  return inner;
}

Control within_stage(const Control& control, const std::string& name) {
  Control inner = control;
  const std::string prefix = name + ": ";
  if (control.load)
    inner.load = [load = control.load, prefix](const std::string& stage) { return load(prefix + stage); };
  if (control.save) {
    inner.save = [save = control.save, prefix](const std::string& stage, const std::string& state) {
      save(prefix + stage, state);
    };
  }
  return inner;
}

}  // namespace chutes
