// Long work, without the GIL and within reach of Ctrl-C.
#pragma once

#include <nanobind/nanobind.h>

#include <future>

#include "app/watched_job.h"

namespace chutes::python {

using JobTask = std::packaged_task<void(WatchedJob&)>;

/// These two are `watch` and `do_at_once`, less the result.
void watch_task(nanobind::handle show, JobTask task);
void do_task_at_once(JobTask task);

/// Gives `work(job)`, which runs on a thread of its own. Meanwhile this one runs Python's signal handlers
/// and, after a moment, passes lines of progress to `show`, unless that is None, and at last None. If either
/// raises, the job is cancelled, and is left to end by itself if it is slow to. So `work` must own all that
/// it uses, and neither it nor its result may hold a Python object.
template <class Work>
auto watch(nanobind::handle show, Work work) {
  std::packaged_task<std::invoke_result_t<Work, WatchedJob&>(WatchedJob&)> task(std::move(work));
  auto result = task.get_future();
  watch_task(show, JobTask(std::move(task)));
  return result.get();
}

/// Gives `work(job)` from this thread, for work that is sure to be momentary.
template <class Work>
auto do_at_once(Work work) {
  std::packaged_task<std::invoke_result_t<Work, WatchedJob&>(WatchedJob&)> task(std::move(work));
  auto result = task.get_future();
  do_task_at_once(JobTask(std::move(task)));
  return result.get();
}

}  // namespace chutes::python
