// Each job has a thread of its own, and each lane a limit on its jobs.
#pragma once

#include "web/job.h"

namespace chutes::web {

/// Returns at once: with why it cannot begin, or else with nothing.
std::optional<std::string> start_job(const Lane& lane, std::shared_ptr<Reply> reply, Job::Work work);

}  // namespace chutes::web
