#include "python/core/watch.h"

#include <future>

#include "python/core/field_tree.h"

namespace chutes::python {
namespace {

bool ends_soon(const std::future<void>& work) {
  const nb::gil_scoped_release released;
  return work.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
}

}  // namespace

void watch(WatchedJob& job, nb::handle show, const std::function<void()>& work) {
  constexpr int kWaitsBeforeALine = 10;
  constexpr int kWaitsALine = 5;
  constexpr std::size_t kColumns = 80;
  std::future<void> running = std::async(std::launch::async, work);
  bool has_shown = false;
  std::exception_ptr raised;
  for (int waits = 1; !ends_soon(running); ++waits) {
    try {
      if (raised) continue;
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      if (waits < kWaitsBeforeALine || waits % kWaitsALine != 0) continue;
      has_shown = true;
      show(to_str(job.progress().line(kColumns)));
    } catch (const nb::python_error&) {
      raised = std::current_exception();
      job.cancel();
    }
  }
  if (has_shown) show(nb::none());
  if (raised) std::rethrow_exception(raised);
  running.get();
}

}  // namespace chutes::python
