// Starts the workbench, says where it is, and opens it.
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "app/options/resolve.h"
#include "base/output.h"
#include "cli/commands.h"
#include "cli/terminal/terminal_observer.h"
#include "web/server/http_server.h"
#include "web/server/site.h"

namespace chutes::cli {
namespace {

/// The address is printed anyway, so a failure needs no message.
void open_in_a_browser(std::string address) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&actions, descriptor, "/dev/null", O_RDWR, 0);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  // In a session of its own, the browser outlives the Ctrl-C that ends the workbench.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  std::string opener = "xdg-open";
  const std::array<char*, 3> words{opener.data(), address.data(), nullptr};
  if (pid_t child = 0; posix_spawnp(&child, words[0], &actions, &attributes, words.data(), environ) == 0)
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
}

/// The first that is free of a few, so that pages and links outlive a restart.
std::unique_ptr<web::HttpServer> listen_on_the_usual_port(const std::string& host) {
  constexpr int kUsualPort = 8168;
  constexpr int kPortsTried = 20;
  for (int port = kUsualPort; port < kUsualPort + kPortsTried; ++port) {
    try {
      return std::make_unique<web::HttpServer>(host, port);
    } catch (const Error&) {
      continue;
    }
  }
  return std::make_unique<web::HttpServer>(host, 0);
}

}  // namespace

const Usage& serve_usage() {
  static const Usage kUsage({.name = "serve",
                             .purpose = "work on a board in a browser",
                             .examples = "serve\nserve --host 0.0.0.0 --port 8000 --no-open",
                             .takes = {"Workbench", "quiet"}});
  return kUsage;
}

int serve(const Usage& usage, Arguments arguments) {
  if (!arguments.words.empty()) throw Error("serve takes no argument; the page opens board files");
  const Request request = resolve(usage, arguments.flags);
  const Request::Serving& serving = request.serving;
  const auto server = arguments.flags.contains("port")
                          ? std::make_unique<web::HttpServer>(serving.host, serving.port)
                          : listen_on_the_usual_port(serving.host);
  const std::vector<std::string> addresses = server->addresses();
  Output output("");
  for (const std::string& address : addresses) output.write(fmt::format("The workbench is at {}\n", address));
  output.write(server->is_private()
                   ? "Only this machine can reach it.\n"
                   : "Anyone who can reach this machine at such an address can use it, with no password.\n"
                     "They can keep its processors busy, but cannot read or write its files.\n");
  output.commit();
  TerminalObserver(request.delivery.quiet).note("Ctrl-C ends it");
  if (!serving.opens_no_browser) open_in_a_browser(addresses.front());
  server->run([&](web::Visit visit, std::shared_ptr<web::Reply> reply) {
    web::answer(std::move(visit), serving.host, std::move(reply));
  });
}

}  // namespace chutes::cli
