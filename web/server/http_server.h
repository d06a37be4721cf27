// HTTP, by Boost.Beast: one request a connection, whose reply may come in pieces.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "web/reply.h"

namespace chutes::web {

struct Visit {
  std::string method;
  std::string path;
  std::string host;  ///< empty unless there is just one
  std::optional<std::string> origin;
  std::string body;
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
