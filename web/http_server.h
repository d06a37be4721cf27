// HTTP, by Boost.Beast: one request a connection, whose reply may come in pieces.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace chutes::web {

struct Visit {
  std::string method;
  std::string path;
  std::string host;  ///< empty unless there is just one
  std::optional<std::string> origin;
  std::string body;
};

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

  void refuse(HttpStatus status, const std::string& cause) {
    send(status, "text/plain; charset=utf-8", cause + "\n", true);
  }
};

class HttpServer {
 public:
  /// It is called on the server's one thread, so it must not take long.
  using Handler = std::function<void(Visit, std::shared_ptr<Reply>)>;

  /// Listens at once; port 0 is a free one. Throws Error.
  HttpServer(const std::string& host, int port);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

  /// As a browser takes them: one or, if it listens on every interface, one for each.
  [[nodiscard]] std::vector<std::string> addresses() const;
  /// Whether it listens on loopback alone.
  [[nodiscard]] bool is_private() const;

  [[noreturn]] void run(const Handler& handler);

 private:
  struct Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace chutes::web
