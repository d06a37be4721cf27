// Where the answer to a request goes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "chutes/control.h"

namespace chutes::web {

inline constexpr std::string_view kLinesOfJson = "application/x-ndjson";

enum class HttpStatus : std::uint16_t {
  kOk = 200,
  kBadRequest = 400,
  kForbidden = 403,
  kNotFound = 404,
  kTooLarge = 413,
  kHeaderTooLarge = 431,
  kBusy = 503
};

/// Every call is safe from any thread.
class Reply {
 public:
  Reply() = default;
  Reply(const Reply&) = delete;
  Reply& operator=(const Reply&) = delete;
  virtual ~Reply() = default;

  /// Only the first piece's status and type count.
  virtual void send(HttpStatus status, std::string_view type, std::string piece, bool is_last) = 0;
  /// Whether the other side has closed the connection, or stopped reading.
  [[nodiscard]] virtual bool is_gone() const = 0;
  /// Whether it would rather have the best so far.
  [[nodiscard]] virtual bool wants_the_answer_now() const { return false; }
  /// As for an Observer.
  virtual void lend_storage(Control& /*control*/) {}

  void refuse(HttpStatus status, const std::string& cause) {
    send(status, "text/plain; charset=utf-8", cause + "\n", true);
  }
};

}  // namespace chutes::web
