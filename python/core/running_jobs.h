// The work in hand, which must not go on while static objects, oneTBB's among them, are destroyed.
#pragma once

#include <future>

#include "app/watched_job.h"

namespace chutes::python {

/// Lists the job until `ended` is ready. Needs the GIL.
void list_as_running(std::shared_ptr<WatchedJob> job, std::shared_future<void> ended);

/// For the end of Python's finalisation: cancels them all. If one is slow to end, the process will exit with
/// its status, and its streams flushed, but with no exit handler run.
void end_running_jobs();

}  // namespace chutes::python
