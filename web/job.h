// One request's work. Its reply is lines of JSON, of which the last is an `answer` or
// an `error`.
#pragma once

#include <atomic>
#include <nlohmann/json.hpp>
#include <thread>

#include "app/observer.h"
#include "app/progress_line.h"
#include "web/limits.h"
#include "web/reply.h"

namespace chutes::web {

using Json = nlohmann::json;

/// It sends its progress, and cancels the work when its page has gone or its time is up.
class Job final : public Observer {
 public:
  using Work = std::function<Json(Job&)>;

  Job(const Lane& lane, std::shared_ptr<Reply> reply) : lane_(&lane), reply_(std::move(reply)) {}

  /// Gives the last line, which is yet to be sent.
  Json carry_out(const Work& work);
  void send_last(const Json& line) { send_line(line, true); }

  [[nodiscard]] bool is_an_edit() const { return lane_ == &kEdits; }

  /// A line that comes before the answer.
  void send(const std::string& kind, Json content) { send_line({{kind, std::move(content)}}, false); }

  /// Returns false if the work was given up for passing that time, or the limit on memory.
  bool finishes_within(std::chrono::seconds time, const std::function<void()>& work);

  [[nodiscard]] bool must_end() const;
  void throw_if_cancelled() const override;
  void begin(std::string_view unit, std::uint64_t items) override { progress_.begin(unit, items); }
  bool on_progress(const Progress& progress) override;
  bool should_wrap_up() override;
  void lend_storage(Control& control) override { reply_->lend_storage(control); }

 private:
  using Clock = std::chrono::steady_clock;

  void send_line(const Json& line, bool is_last);

  const Lane* lane_;
  std::shared_ptr<Reply> reply_;
  std::thread::id thread_ = std::this_thread::get_id();
  Clock::time_point began_ = Clock::now();
  std::atomic<Clock::time_point> deadline_{began_ + lane_->most_time};
  std::atomic<Clock::time_point> last_told_{began_};
  ProgressLine progress_;
};

}  // namespace chutes::web
