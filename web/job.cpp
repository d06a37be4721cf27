#include "web/job.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/memory.h"
#include "web/wording.h"

namespace chutes::web {
namespace {

std::atomic<int>& jobs_in(const Lane& lane) {
  static std::atomic<int> edits;
  static std::atomic<int> long_work;
  return &lane == &kEdits ? edits : long_work;
}

/// Linux keeps a priority for each thread.
void give_way_to_edits() {
  constexpr int kNiceness = 15;
  setpriority(PRIO_PROCESS, gettid(), kNiceness);
}

Json problem(const std::string& message, const std::vector<std::string>& options = {}) {
  return {{"message", sentence_of(message)}, {"options", options}};
}

}  // namespace

std::optional<std::string> Job::start(const Lane& lane, std::shared_ptr<Reply> reply, Work work) {
  if (jobs_in(lane) >= lane.most_jobs)
    return fmt::format("the workbench is at its limit of {} {} at once", lane.most_jobs, lane.name);
  ++jobs_in(lane);
  try {
    std::thread([&lane, reply, work = std::move(work)] {
      if (&lane == &kLongWork) give_way_to_edits();
      Job job(lane, reply);
      auto [kind, content] = job.carry_out(work);
      --jobs_in(lane);
      job.send_line(kind, std::move(content), true);
    }).detach();
  } catch (const std::system_error&) {
    --jobs_in(lane);
    return "the workbench cannot start another thread";
  }
  return std::nullopt;
}

std::pair<std::string, Json> Job::carry_out(const Work& work) {
  const auto past = [&](const std::string& limit) {
    return problem(fmt::format(
        "this is past the workbench's limit of {}. The command has room for more, in a terminal", limit));
  };
  try {
    return {"answer", work(*this)};
  } catch (const Cancelled&) {
    if (reply_->wants_the_answer_now())
      return {"error", problem("it was stopped before it had anything to show")};
    return {"error", past(fmt::format("{} seconds", lane_->most_time.count()))};
  } catch (const PastMemoryLimit&) {
    return {"error", past(fmt::format("{} MiB a job", kMostJobMiB))};
  } catch (const Error& error) {
    return {"error", problem(error.what(), error.options())};
  } catch (const Json::exception&) {
    return {"error", problem("the request is not one that the page makes")};
  } catch (const std::exception& error) {
    return {"error", problem(error.what())};
  }
}

void Job::send_line(const std::string& kind, Json content, bool is_last) {
  const HttpStatus status = kind == "error" ? HttpStatus::kBadRequest : HttpStatus::kOk;
  const Json line{{kind, std::move(content)}};
  reply_->send(status, kLinesOfJson, line.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n",
               is_last);
}

bool Job::must_end() const { return reply_->is_gone() || Clock::now() > deadline_.load(); }

bool Job::finishes_within(std::chrono::seconds time, const std::function<void()>& work) {
  const Clock::time_point own_deadline = deadline_.exchange(std::min(Clock::now() + time, deadline_.load()));
  bool has_finished = true;
  try {
    work();
  } catch (const Cancelled&) {
    has_finished = false;
  } catch (const PastMemoryLimit&) {
    has_finished = false;
  }
  deadline_ = own_deadline;
  throw_if_cancelled();
  return has_finished;
}

void Job::throw_if_cancelled() const {
  if (must_end()) throw Cancelled();
}

bool Job::on_progress(const Progress& progress) {
  constexpr std::chrono::milliseconds kBetweenLines{250};
  progress_.show_within_item(progress);
  const Clock::time_point now = Clock::now();
  Clock::time_point last = last_told_;
  if (now - last > kBetweenLines && last_told_.compare_exchange_strong(last, now)) {
    // An edit that has taken this long is heavy work too.
    if (std::this_thread::get_id() == thread_) give_way_to_edits();
    const ProgressLine::Status status = progress_.status();
    send("progress", {{"share", status.share}, {"text", status.text}});
  }
  return !must_end();
}

bool Job::should_wrap_up() {
  constexpr std::chrono::seconds kToFinish{10};
  return reply_->wants_the_answer_now() || Clock::now() - began_ > lane_->most_time - kToFinish;
}

}  // namespace chutes::web
