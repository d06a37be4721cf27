// Long work holds no connection open, as a browser has only six for all its pages. Its lines wait here until
// the page collects them.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>

#include "web/reply.h"

namespace chutes::web {

class Mailbox final : public Reply {
 public:
  /// These two serve the server's thread alone. Null if there are too many, or if there is no such box.
  static std::shared_ptr<Mailbox> open();
  static std::shared_ptr<Mailbox> named(const std::string& name);

  /// It cannot be guessed.
  [[nodiscard]] const std::string& name() const { return name_; }
  /// The lines since the last call.
  std::string collect();
  void ask_for_the_answer() { wants_the_answer_ = true; }
  void abandon() { is_abandoned_ = true; }

  void send(HttpStatus status, std::string_view type, std::string piece, bool is_last) override;
  [[nodiscard]] bool is_gone() const override;
  [[nodiscard]] bool wants_the_answer_now() const override { return wants_the_answer_; }

 private:
  using Clock = std::chrono::steady_clock;

  std::string name_;
  std::mutex mutex_;
  std::string lines_;
  bool is_complete_ = false;
  std::atomic<Clock::time_point> collected_{Clock::now()};
  std::atomic<bool> wants_the_answer_ = false;
  std::atomic<bool> is_abandoned_ = false;
};

}  // namespace chutes::web
