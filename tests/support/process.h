// Runs other programs, for the tests and the benchmark.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace chutes::testing {

/// A fresh folder, removed with all that it holds.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::string operator/(const std::string& name) const { return path_ / name; }
  void write(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);

struct Ended {
  int status = 0;  ///< the exit status, or 128 plus the signal
  std::string out;
  std::string err;
  double seconds = 0;
  double mebibytes = 0;  ///< the most resident memory
};

/// A line of bash with pipefail, in which `chutes` is the program under test. It is killed if it outlives
/// this.
class Process {
 public:
  explicit Process(const std::string& script, const std::filesystem::path& folder = ".");
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// To the script and all that it started.
  void signal(int number) const;
  [[nodiscard]] bool running() const;
  Ended wait();

 private:
  Scratch streams_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  pid_t id_ = 0;
};

inline Ended run(const std::string& script, const std::filesystem::path& folder = ".") {
  return Process(script, folder).wait();
}

/// The challenge's file of 10,001 boards, which the project does not hold; empty if it is absent.
std::string challenge_file();

}  // namespace chutes::testing
