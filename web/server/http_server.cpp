#include "web/server/http_server.h"

// Boost 1.74's Asio uses std::exchange without including it.
#include <utility>

// The rest.
#include <fcntl.h>
#include <fmt/format.h>
#include <ifaddrs.h>

#include <atomic>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <deque>

#include "base/text.h"
#include "chutes/control.h"
#include "web/limits.h"

namespace chutes::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
// Asio's default executor, which may be any other, is slow to compile.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<tcp, Executor>;
using Resolver = asio::ip::basic_resolver<tcp, Executor>;
using Clock = std::chrono::steady_clock;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;
using ErrorCode = boost::system::error_code;

std::string header_for(HttpStatus status, std::string_view type, std::optional<std::size_t> length) {
  const auto code = static_cast<unsigned>(status);
  return fmt::format(
      "HTTP/1.1 {} {}\r\nContent-Type: {}\r\n{}Connection: close\r\nCache-Control: no-store\r\n"
      "X-Content-Type-Options: nosniff\r\nReferrer-Policy: same-origin\r\n"
      "Content-Security-Policy: default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors "
      "'none'\r\n\r\n",
      code, std::string(http::obsolete_reason(http::int_to_status(code))), type,
      length ? fmt::format("Content-Length: {}\r\n", *length) : "");
}

/// All but `send` and `is_gone` run on the server's thread.
class Connection final : public Reply, public std::enable_shared_from_this<Connection> {
 public:
  explicit Connection(Socket socket) : socket_(std::move(socket)), timer_(socket_.get_executor()) { ++count; }
  ~Connection() override { --count; }

  void start(const HttpServer::Handler& handler) {
    if (count > kMostConnections) {
      refuse(HttpStatus::kBusy,
             fmt::format("the workbench is at its limit of {} connections", kMostConnections));
      return watch_for_the_end();
    }
    parser_.header_limit(kMostHeaderKiB << 10U);
    parser_.body_limit(kMostBodyMiB << 20U);
    close_unless_done_in_time();
    http::async_read(socket_, buffer_, parser_,
                     [self = shared_from_this(), &handler](ErrorCode error, std::size_t) {
                       self->timer_.cancel();
                       self->on_request(error, handler);
                       self->watch_for_the_end();
                     });
  }

  void send(HttpStatus status, std::string_view type, std::string piece, bool is_last) override {
    const std::optional<std::size_t> length = is_last ? std::optional(piece.size()) : std::nullopt;
    asio::post(timer_.get_executor(), [self = shared_from_this(), header = header_for(status, type, length),
                                       piece = std::move(piece), is_last] {
      self->outbox_.push_back(std::exchange(self->has_begun_, true) ? piece : header + piece);
      self->is_complete_ = is_last;
      if (self->outbox_.size() == 1) self->write_next();
    });
  }

  [[nodiscard]] bool is_gone() const override { return is_gone_; }

 private:
  void on_request(ErrorCode error, const HttpServer::Handler& handler) {
    if (error == http::error::body_limit)
      return refuse(HttpStatus::kTooLarge,
                    fmt::format("that is past the workbench's limit of {} MiB", kMostBodyMiB));
    if (error == http::error::header_limit || error == http::error::buffer_overflow)
      return refuse(HttpStatus::kHeaderTooLarge,
                    fmt::format("the header is past the limit of {} KiB", kMostHeaderKiB));
    if (error) return refuse(HttpStatus::kBadRequest, "that is not a whole HTTP request");
    http::request<http::string_body> request = parser_.release();
    const std::string target(request.target());
    Visit visit{.method = std::string(request.method_string()),
                .path = target.substr(0, target.find('?')),
                .body = std::move(request.body())};
    if (request.count(http::field::host) == 1) visit.host = std::string(request[http::field::host]);
    if (const std::size_t origins = request.count(http::field::origin); origins > 0)
      visit.origin = origins == 1 ? std::string(request[http::field::origin]) : "";
    handler(std::move(visit), shared_from_this());
  }

  /// It also discards the rest of a refused request, which unread would reset the connection and lose the
  /// reply.
  void watch_for_the_end() {
    socket_.async_read_some(asio::buffer(discarded_),
                            [self = shared_from_this()](ErrorCode error, std::size_t) {
                              if (!error) return self->watch_for_the_end();
                              self->is_gone_ = true;
                              if (self->outbox_.empty() && self->is_complete_) self->close();
                            });
  }

  void write_next() {
    close_unless_done_in_time();
    asio::async_write(socket_, asio::buffer(outbox_.front()),
                      [self = shared_from_this()](ErrorCode error, std::size_t) {
                        if (error) return self->close();
                        self->outbox_.pop_front();
                        self->on_written();
                      });
  }

  void on_written() {
    if (!outbox_.empty()) return write_next();
    if (!is_complete_) return static_cast<void>(timer_.cancel());
    if (is_gone_) return close();
    ErrorCode ignored;
    std::ignore = socket_.shutdown(Socket::shutdown_send, ignored);
  }

  void close_unless_done_in_time() {
    timer_.expires_after(kMostWait);
    timer_.async_wait([self = shared_from_this()](ErrorCode cancelled) {
      if (!cancelled) self->close();
    });
  }

  void close() {
    is_gone_ = true;
    timer_.cancel();
    ErrorCode ignored;
    std::ignore = socket_.close(ignored);
  }

  static inline std::atomic<int> count = 0;

  Socket socket_;
  Timer timer_;
  boost::beast::flat_buffer buffer_{(kMostHeaderKiB << 10U) * 8};
  http::request_parser<http::string_body> parser_;
  std::array<char, 4096> discarded_{};
  std::deque<std::string> outbox_;
  bool has_begun_ = false;
  bool is_complete_ = false;
  std::atomic<bool> is_gone_ = false;
};

std::vector<std::string> ipv4_of_each_interface() {
  std::vector<std::string> hosts;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {"localhost"};
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    const in_addr address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr;
    hosts.push_back(asio::ip::address_v4(ntohl(address.s_addr)).to_string());
  }
  freeifaddrs(first);
  return hosts;
}

}  // namespace

struct HttpServer::Listener {
  void accept_next(const Handler& handler) {
    acceptor.async_accept([this, &handler](ErrorCode error, Socket socket) {
      if (error) {
        // Most likely there are no descriptors left, until some connection ends.
        pause.expires_after(std::chrono::milliseconds(100));
        return pause.async_wait([this, &handler](ErrorCode) { accept_next(handler); });
      }
      accept_next(handler);
      std::ignore = socket.set_option(tcp::no_delay(true), error);
      std::make_shared<Connection>(std::move(socket))->start(handler);
    });
  }

  std::string host;
  asio::io_context context;
  Acceptor acceptor{context};
  Timer pause{context};
};

HttpServer::HttpServer(const std::string& host, int port) try : listener_(std::make_unique<Listener>()) {
  listener_->host = host;
  const tcp::endpoint place =
      *Resolver(listener_->context).resolve(host, std::to_string(port), Resolver::numeric_service).begin();
  listener_->acceptor = Acceptor(listener_->context, place);
  // A browser that this program opens must not keep the port.
  fcntl(listener_->acceptor.native_handle(), F_SETFD, FD_CLOEXEC);
} catch (const boost::system::system_error& error) {
  throw Error(fmt::format("cannot listen on {}{}: {}", quote(host),
                          port == 0 ? "" : fmt::format(", port {}", port), error.code().message()),
              {"host", "port"});
}

HttpServer::~HttpServer() = default;

std::vector<std::string> HttpServer::addresses() const {
  const tcp::endpoint place = listener_->acceptor.local_endpoint();
  std::vector<std::string> addresses =
      place.address().is_unspecified() ? ipv4_of_each_interface() : std::vector{listener_->host};
  for (std::string& host : addresses) {
    const bool is_ipv6 = host.find(':') != std::string::npos;
    host = fmt::format("http://{}:{}/", is_ipv6 ? fmt::format("[{}]", host) : host, place.port());
  }
  return addresses;
}

bool HttpServer::is_private() const { return listener_->acceptor.local_endpoint().address().is_loopback(); }

void HttpServer::run(const Handler& handler) {
  listener_->accept_next(handler);
  while (true) listener_->context.run();
}

}  // namespace chutes::web
