#include "python/core/running_jobs.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace chutes::python {
namespace {

using Clock = std::chrono::steady_clock;

struct RunningJob {
  /// A forked child has none of its parent's work.
  [[nodiscard]] bool ends_by(Clock::time_point time) const {
    return process != getpid() || ended.wait_until(time) == std::future_status::ready;
  }

  std::shared_ptr<WatchedJob> job;
  std::shared_future<void> ended;
  pid_t process;
};

std::vector<RunningJob> running_jobs;

void forget_those_ending_by(Clock::time_point time) {
  std::erase_if(running_jobs, [&](const RunningJob& running) { return running.ends_by(time); });
}

/// Being the last exit handler to be registered, it runs first.
void exit_at_once_if_work_remains(int status, void* /*payload*/) {
  forget_those_ending_by({});
  if (running_jobs.empty()) return;
  static_cast<void>(std::fflush(nullptr));
  _exit(status);
}

}  // namespace

void list_as_running(std::shared_ptr<WatchedJob> job, std::shared_future<void> ended) {
  forget_those_ending_by({});
  running_jobs.push_back({std::move(job), std::move(ended), getpid()});
}

void end_running_jobs() {
  constexpr std::chrono::seconds kTimeToTidyUp(1);
  for (const RunningJob& running : running_jobs) running.job->cancel();
  forget_those_ending_by(Clock::now() + kTimeToTidyUp);
  on_exit(exit_at_once_if_work_remains, nullptr);
}

}  // namespace chutes::python
