#include "web/server/job_threads.h"

#include <fmt/format.h>

#include "base/parallel.h"

namespace chutes::web {
namespace {

std::atomic<int>& jobs_in(const Lane& lane) {
  static std::atomic<int> edits;
  static std::atomic<int> long_work;
  return &lane == &kEdits ? edits : long_work;
}

}  // namespace

std::optional<std::string> start_job(const Lane& lane, std::shared_ptr<Reply> reply, Job::Work work) {
  if (jobs_in(lane) >= lane.most_jobs)
    return fmt::format("the workbench is at its limit of {} {} at once", lane.most_jobs, lane.name);
  ++jobs_in(lane);
  try {
    std::thread([&lane, reply = std::move(reply), work = std::move(work)] {
      if (&lane != &kEdits) lower_priority();
      Job job(lane, reply);
      const Json last_line = job.carry_out(work);
      --jobs_in(lane);
      job.send_last(last_line);
    }).detach();
  } catch (const std::system_error&) {
    --jobs_in(lane);
    return "the workbench cannot start another thread";
  }
  return std::nullopt;
}

}  // namespace chutes::web
