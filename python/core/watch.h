// Long work, without the GIL and within reach of Ctrl-C.
#pragma once

#include <nanobind/nanobind.h>

#include "app/watched_job.h"

namespace chutes::python {

/// Runs `work` on a thread of its own. Meanwhile this one runs Python's signal handlers and, after a moment,
/// passes lines of progress to `show`, and at last None. If either raises, `job` is cancelled.
void watch(WatchedJob& job, nanobind::handle show, const std::function<void()>& work);

}  // namespace chutes::python
