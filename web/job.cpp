#include "web/job.h"

#include <fmt/format.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "web/wording.h"

namespace chutes::web {
namespace {

Json problem(const std::string& message, const std::vector<std::string>& options = {}) {
  return {{"error", {{"message", sentence_of(message)}, {"options", options}}}};
}

Json past(const std::string& limit) {
  return problem(fmt::format(
      "this is past the workbench's limit of {}. The command has room for more, in a terminal", limit));
}

}  // namespace

Json Job::carry_out(const Work& work) try { return {{"answer", work(*this)}}; } catch (const Cancelled&) {
  if (reply_->wants_the_answer_now()) return problem("it was stopped before it had anything to show");
  return past(fmt::format("{} seconds", lane_->most_time.count()));
} catch (const PastMemoryLimit&) {
  return past(fmt::format("{} MiB a job", kMostJobMiB));
} catch (const std::bad_alloc&) {
  return problem("there is not enough memory for this. Your board is kept");
} catch (const Error& error) {
  return problem(error.what(), error.options());
} catch (const Json::exception&) {
  return problem("the request is not one that the page makes");
} catch (const std::exception& error) {
  return problem(error.what());
}

void Job::send_line(const Json& line, bool is_last) {
  const HttpStatus status = line.contains("error") ? HttpStatus::kBadRequest : HttpStatus::kOk;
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
    if (std::this_thread::get_id() == thread_) lower_priority();
    const ProgressLine::Status status = progress_.status();
    send("progress", {{"share", status.share},
                      {"text", fmt::format("{:.0f}%, {}", std::floor(100 * status.share), status.time)}});
  }
  return !must_end();
}

bool Job::should_wrap_up() {
  constexpr std::chrono::seconds kToFinish{10};
  return reply_->wants_the_answer_now() || Clock::now() - began_ > lane_->most_time - kToFinish;
}

}  // namespace chutes::web
