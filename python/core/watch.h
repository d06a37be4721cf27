// Long work, without the GIL and within reach of Ctrl-C.
#pragma once

#include <nanobind/nanobind.h>

#include <future>

#include "app/watched_job.h"

namespace chutes::python {

using JobTask = std::packaged_task<void(WatchedJob&)>;

/// `watch`, less the result.
void watch_task(nanobind::handle show, JobTask task, bool is_momentary);

/// Gives `work(job)`, which runs on a thread of its own. Meanwhile this one runs Python's signal handlers
/// and, after a moment, passes lines of progress to `show`, unless that is None, and at last None. If either
/// raises, the job is cancelled, and is left to end by itself if it is slow to. So `work` must own all that
/// it uses, and neither it nor its result may hold a Python object. Work that is sure to be momentary
/// runs on this thread instead.
template <class Work>
auto watch(nanobind::handle show, Work work, bool is_momentary = false) {
  std::packaged_task<std::invoke_result_t<Work, WatchedJob&>(WatchedJob&)> task(std::move(work));
  auto result = task.get_future();
  watch_task(show, JobTask(std::move(task)), is_momentary);
  return result.get();
}

}  // namespace chutes::python
