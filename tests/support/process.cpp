#include "support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace chutes::testing {

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "chutes-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void Scratch::write(const std::string& name, const std::string& bytes) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << bytes;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

Process::Process(const std::string& script, const std::filesystem::path& folder) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, (streams_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, 2, (streams_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  // The tests themselves may have been started with some ignored.
  sigset_t every_signal;
  sigfillset(&every_signal);
  posix_spawnattr_setsigdefault(&attributes, &every_signal);

  std::array<std::string, 3> words{"bash", "-c",
                                   "set -o pipefail\nPATH='" CHUTES_BIN_DIR "':$PATH\n" + script};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int failure = posix_spawnp(&id_, "bash", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw std::runtime_error("cannot start bash");
}

Process::~Process() {
  if (id_ == 0) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
  if (id_ != 0) kill(-id_, number);
}

bool Process::running() const {
  siginfo_t ended{};
  return waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0;
}

Ended Process::wait() {
  int status = 0;
  rusage usage{};
  wait4(id_, &status, 0, &usage);
  id_ = 0;
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began_;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(streams_ / "out"),
          read_file(streams_ / "err"), took.count(), static_cast<double>(usage.ru_maxrss) / 1024};
}

std::string challenge_file() {
  const char* given = std::getenv("CHUTES_CHALLENGE_FILE");
  const std::string path =
      given != nullptr ? given : CHUTES_SOURCE_DIR "/../shared/data/chutes_and_ladders.txt";
  return std::filesystem::exists(path) ? std::filesystem::absolute(path).string() : "";
}

}  // namespace chutes::testing
