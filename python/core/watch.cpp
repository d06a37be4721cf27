#include "python/core/watch.h"

#include <thread>

#include "python/core/field_tree.h"
#include "python/core/interpreter.h"
#include "python/core/running_jobs.h"

namespace chutes::python {
namespace {

/// Returns false, with Python's error set, if `show` raises.
bool shows(nb::handle show, nb::handle line) {
  PyObject* result = nullptr;
  call_python([&] { result = PyObject_CallOneArg(show.ptr(), line.ptr()); });
  return nb::steal(result).is_valid();
}

/// The future is ready only when the thread has destroyed its own objects too, so a second thread joins it.
std::shared_future<void> start(const std::shared_ptr<WatchedJob>& job, JobTask task) {
  std::packaged_task<void()> run_and_join(
      [job, task = std::move(task)]() mutable { std::thread(std::move(task), std::ref(*job)).join(); });
  std::shared_future<void> ended = run_and_join.get_future();
  std::thread(std::move(run_and_join)).detach();
  list_as_running(job, ended);
  return ended;
}

void do_task_at_once(JobTask task) {
  const auto job = std::make_shared<WatchedJob>();
  list_as_running(job, task.get_future());
  const WithoutGil released;
  task(*job);
}

}  // namespace

void watch_task(nb::handle show, JobTask task, bool is_momentary) {
  if (is_momentary) return do_task_at_once(std::move(task));
  constexpr std::chrono::milliseconds kWait(50);
  constexpr int kWaitsBeforeALine = 10;
  constexpr int kWaitsALine = 5;
  constexpr int kWaitsToTidyUp = 5;
  constexpr std::size_t kColumns = 80;
  const auto job = std::make_shared<WatchedJob>();
  const std::shared_future<void> ended = start(job, std::move(task));
  const auto ends_in = [&](int waits) {
    const WithoutGil released;
    return ended.wait_for(waits * kWait) == std::future_status::ready;
  };
  bool has_shown = false;
  std::exception_ptr raised;
  try {
    for (int waits = 1; !ends_in(1); ++waits) {
      check_signals();
      if (show.is_none() || waits < kWaitsBeforeALine || waits % kWaitsALine != 0) continue;
      has_shown = true;
      if (!shows(show, to_str(job->progress().line(kColumns)))) throw nb::python_error();
    }
  } catch (const nb::python_error&) {
    raised = std::current_exception();
    job->cancel();
    ends_in(kWaitsToTidyUp);
  }
  if (has_shown && !shows(show, nb::none())) throw nb::python_error();
  if (raised) std::rethrow_exception(raised);
  ended.get();
}

}  // namespace chutes::python
