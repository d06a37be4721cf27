// One request's work, on a thread of its own. Its reply is lines of JSON, of which the last is an `answer` or
// an `error`.
#pragma once

#include <atomic>
#include <nlohmann/json.hpp>
#include <thread>

#include "app/observer.h"
#include "app/progress_line.h"
#include "web/http_server.h"
#include "web/limits.h"

namespace chutes::web {

using Json = nlohmann::json;

/// It sends its progress, and cancels the work when its page has gone or its time is up.
class Job final : public Observer {
 public:
  using Work = std::function<Json(Job&)>;

  /// Returns at once. If the lane is full, the reply is a refusal.
  static void start(const Lane& lane, std::shared_ptr<Reply> reply, Work work);

  /// A line that comes before the answer.
  void send(const std::string& kind, Json content) { send_line(kind, std::move(content), false); }

  void throw_if_cancelled() const override;
  void begin(std::string_view unit, std::uint64_t items) override { progress_.begin(unit, items); }
  bool on_progress(const Progress& progress) override;
  bool should_wrap_up() override;

 private:
  using Clock = std::chrono::steady_clock;

  Job(const Lane& lane, std::shared_ptr<Reply> reply) : lane_(&lane), reply_(std::move(reply)) {}

  /// The last line's kind and content.
  std::pair<std::string, Json> carry_out(const Work& work);
  void send_line(const std::string& kind, Json content, bool is_last);
  [[nodiscard]] bool must_end() const;

  const Lane* lane_;
  std::shared_ptr<Reply> reply_;
  std::thread::id thread_ = std::this_thread::get_id();
  Clock::time_point began_ = Clock::now();
  std::atomic<Clock::time_point> last_told_{began_};
  ProgressLine progress_;
};

}  // namespace chutes::web
